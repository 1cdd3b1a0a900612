#include "core/model/imports.h"
#include "core/report/compatibility.h"
#include "core/report/text.h"

namespace envscope {

QString label(LinkKind kind, Os os) {
    switch (kind) {
    case LinkKind::Gpu: return Text::tr("GPU");
    case LinkKind::Driver: return Text::tr("Driver");
    case LinkKind::CudaRuntime: return Text::tr("CUDA runtime");
    case LinkKind::Cudnn: return Text::tr("cuDNN");
    case LinkKind::MsvcRuntime: return os.isLinux() ? Text::tr("C++ runtime") : Text::tr("MSVC runtime");
    case LinkKind::Python: return Text::tr("Python");
    case LinkKind::Framework: return Text::tr("Framework");
    case LinkKind::Companions: return Text::tr("Companions");
    }
    return {};
}

QString label(LinkStatus status) {
    switch (status) {
    case LinkStatus::NotNeeded: return Text::tr("Not needed");
    case LinkStatus::Fine: return Text::tr("Fine");
    case LinkStatus::NotChecked: return Text::tr("Not checked");
    case LinkStatus::Warning: return Text::tr("Warning");
    case LinkStatus::Blocked: return Text::tr("Blocked");
    case LinkStatus::Broken: return Text::tr("At fault");
    }
    return {};
}

LinkStatus markOf(wording::Status status) {
    switch (status) {
    case wording::Status::Broken: return LinkStatus::Broken;
    case wording::Status::Warning: return LinkStatus::Warning;
    case wording::Status::Unfinished:
    case wording::Status::MostlyChecked:
    case wording::Status::NotChecked: return LinkStatus::NotChecked;
    case wording::Status::Fine: return LinkStatus::Fine;
    case wording::Status::NoFramework: break;
    }
    return LinkStatus::NotNeeded;
}

LinkStatus markOf(Severity severity) {
    switch (severity) {
    case Severity::Error: return LinkStatus::Broken;
    case Severity::Warning: return LinkStatus::Warning;
    case Severity::Note: break;
    }
    return LinkStatus::NotNeeded;
}

LinkStatus markOf(const ImportResult& import) {
    if (isFailure(import))
        return LinkStatus::Broken;
    if (import.verdict == Verdict::Loads)
        return LinkStatus::Fine;
    return import.isByDesign ? LinkStatus::NotNeeded : LinkStatus::NotChecked;
}

} // namespace envscope
