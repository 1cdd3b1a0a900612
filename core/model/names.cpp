#include "core/model/names.h"

namespace envscope {

QString nameOf(EnvironmentKind kind) {
    switch (kind) {
    case EnvironmentKind::Standalone: return "standalone";
    case EnvironmentKind::PythonOrg: return "python.org";
    case EnvironmentKind::Store: return "store";
    case EnvironmentKind::InstallManager: return "install-manager";
    case EnvironmentKind::Pyenv: return "pyenv";
    case EnvironmentKind::WinPython: return "winpython";
    case EnvironmentKind::Embedded: return "embedded";
    case EnvironmentKind::Conda: return "conda";
    case EnvironmentKind::Pixi: return "pixi";
    case EnvironmentKind::Venv: return "venv";
    case EnvironmentKind::Virtualenv: return "virtualenv";
    case EnvironmentKind::Uv: return "uv";
    case EnvironmentKind::Poetry: return "poetry";
    case EnvironmentKind::Pipenv: return "pipenv";
    case EnvironmentKind::System: return "system";
    }
    return {};
}

QString nameOf(Verdict verdict) {
    switch (verdict) {
    case Verdict::Loads: return "loads";
    case Verdict::Fails: return "fails";
    case Verdict::Unknown: return "unknown";
    }
    return {};
}

QString nameOf(Severity severity) {
    switch (severity) {
    case Severity::Note: return "note";
    case Severity::Warning: return "warning";
    case Severity::Error: return "error";
    }
    return {};
}

QString nameOf(FolderRole role) {
    switch (role) {
    case FolderRole::Own: return "own";
    case FolderRole::Application: return "application";
    case FolderRole::Added: return "added";
    case FolderRole::DllDirectory: return "dll-directory";
    case FolderRole::Package: return "package";
    case FolderRole::System: return "system";
    case FolderRole::Windows: return "windows";
    case FolderRole::Current: return "current";
    case FolderRole::Path: return "path";
    case FolderRole::Rpath: return "rpath";
    case FolderRole::LibraryPath: return "ld-library-path";
    case FolderRole::Runpath: return "runpath";
    case FolderRole::Cache: return "ld-cache";
    }
    return {};
}

QString nameOf(ProbeResult result) {
    switch (result) {
    case ProbeResult::Absent: return "absent";
    case ProbeResult::Chosen: return "chosen";
    case ProbeResult::WrongArchitecture: return "wrong-architecture";
    case ProbeResult::Damaged: return "damaged";
    case ProbeResult::NotChecked: return "not-checked";
    }
    return {};
}

QString nameOf(RequestKind kind) {
    switch (kind) {
    case RequestKind::RunTime: return "run-time";
    case RequestKind::Import: return "import";
    case RequestKind::Delayed: return "delayed";
    case RequestKind::Forwarder: return "forwarder";
    }
    return {};
}

QString nameOf(Binding binding) {
    switch (binding) {
    case Binding::None: return "none";
    case Binding::FullPath: return "full-path";
    case Binding::ApiSet: return "api-set";
    case Binding::AlreadyLoaded: return "already-loaded";
    case Binding::KnownDll: return "known-dll";
    case Binding::Search: return "search";
    case Binding::Assumed: return "assumed";
    }
    return {};
}

QString nameOf(Problem problem) {
    switch (problem) {
    case Problem::None: return "none";
    case Problem::Missing: return "missing";
    case Problem::WrongArchitecture: return "wrong-architecture";
    case Problem::Damaged: return "damaged";
    case Problem::MissingSymbols: return "missing-symbols";
    case Problem::MissingOrdinals: return "missing-ordinals";
    case Problem::OldMutex: return "old-mutex";
    case Problem::OtherPython: return "other-python";
    case Problem::NotChecked: return "not-checked";
    case Problem::NeedsAvx: return "needs-avx";
    case Problem::UndefinedSymbols: return "undefined-symbols";
    }
    return {};
}

QString nameOf(LossReason reason) {
    switch (reason) {
    case LossReason::Later: return "later";
    case LossReason::NotSearched: return "not-searched";
    case LossReason::WrongArchitecture: return "wrong-architecture";
    case LossReason::Damaged: return "damaged";
    case LossReason::LacksSymbols: return "lacks-symbols";
    case LossReason::OtherEnvironment: return "other-environment";
    }
    return {};
}

QString nameOf(StopReason reason) {
    switch (reason) {
    case StopReason::Depth: return "depth";
    case StopReason::FolderLimit: return "folder-limit";
    case StopReason::TimeLimit: return "time-limit";
    case StopReason::Cancelled: return "cancelled";
    case StopReason::Unreadable: return "unreadable";
    case StopReason::LinkLoop: return "link-loop";
    case StopReason::Network: return "network";
    case StopReason::Placeholder: return "cloud-placeholder";
    }
    return {};
}

QString nameOf(CopySource source) {
    switch (source) {
    case CopySource::Installer: return "installer";
    case CopySource::Toolkit: return "toolkit";
    case CopySource::Wheel: return "wheel";
    case CopySource::Conda: return "conda";
    case CopySource::Loose: return "loose";
    }
    return {};
}

QString nameOf(Vendor vendor) {
    switch (vendor) {
    case Vendor::Nvidia: return "nvidia";
    case Vendor::Amd: return "amd";
    case Vendor::Intel: return "intel";
    }
    return {};
}

QString nameOf(CardState state) {
    switch (state) {
    case CardState::Working: return "working";
    case CardState::NoDriver: return "no-driver";
    case CardState::Disabled: return "disabled";
    case CardState::Stopped: return "stopped";
    case CardState::Absent: return "absent";
    }
    return {};
}

QString nameOf(Accelerator accelerator) {
    switch (accelerator) {
    case Accelerator::None: return {};
    case Accelerator::Rocm: return "rocm";
    case Accelerator::Xpu: return "xpu";
    case Accelerator::DirectMl: return "directml";
    case Accelerator::OpenVino: return "openvino";
    case Accelerator::Vulkan: return "vulkan";
    }
    return {};
}

QString nameOf(StartKind kind) {
    switch (kind) {
    case StartKind::AsItIs: return "as-it-is";
    case StartKind::Activated: return "activated";
    case StartKind::NotActivated: return "not-activated";
    case StartKind::Host: return "host";
    }
    return {};
}

QString nameOf(Stage stage) {
    return stage == Stage::FirstUse ? "first-use" : "import";
}

QString nameOf(Loss loss) {
    switch (loss) {
    case Loss::Nothing: return {};
    case Loss::Feature: return "feature";
    case Loss::Use: return "use";
    }
    return {};
}

QString nameOf(AnswerKind kind) {
    switch (kind) {
    case AnswerKind::CauseFound: return "cause-found";
    case AnswerKind::NoCauseFound: return "no-cause-found";
    case AnswerKind::NotOnThisMachine: return "not-on-this-machine";
    case AnswerKind::NoEnvironmentNamed: return "no-environment-named";
    }
    return {};
}

} // namespace envscope
