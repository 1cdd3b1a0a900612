#include "core/base/ospath.h"
#include "core/rules/common_fixes.h"
#include "core/rules/rule.h"
#include "core/rules/torch_of.h"

namespace envscope {
namespace {

Diagnoses inspectSourceBuild(const Case& subject) {
    const QString dll = subject.disk().file(torchOf(subject).placeOf("caffe2_detectron_ops_gpu.dll"));
    if (QVersionNumber::fromString(torchOf(subject).build.version).majorVersion() != 1 ||
        subject.open(dll)->importLike({u"vcomp140.dll"}).isEmpty())
        return {};
    std::vector<Fix> cures{advice(
        Message::tr("Build torch again with MKL and Intel OpenMP"),
        Message::tr(
            "Install mkl-include, mkl-static and intel-openmp, name their folders in CMAKE_INCLUDE_PATH and "
            "LIB, "
            "and run \"python setup.py clean\" first. BUILD_CAFFE2_OPS=0 leaves this DLL out instead."))};
    cures.push_back(fixes::setAside({dll}, Message::tr("Only Caffe2's Detectron operators need it.")));
    return {
        {{.severity = Severity::Warning,
          .culprit = dll,
          .title = Message::tr("This torch was built without MKL and Intel OpenMP"),
          .explanation =
              Message::tr("%1 imports Microsoft's vcomp140.dll instead. Such a build has been reported to "
                          "fail on this file with WinError 1114.")
                  .arg(as::path(ospath::name(dll))),
          .module = "torch",
          .fixes = cures}}};
}

} // namespace

extern const Rule sourceBuild{"source-build", Family::Packages, Systems::Windows, inspectSourceBuild};

} // namespace envscope
