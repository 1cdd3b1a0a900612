#include "core/knowledge/cuda_tables.h"

#include "core/base/ospath.h"
#include "core/knowledge/tables.h"

#include <QRegularExpression>

namespace envscope {
namespace {

const std::vector<QJsonObject>& libraryRows() {
    static const auto rows = verifiedRows(readTable("cuda_libraries")["libraries"]);
    return rows;
}

CudaLibrary libraryOf(const QJsonObject& row) {
    return {row["library"].toString(), row["dll"].toString(), toVersion(row["cuda_from"]),
            row["pip"].toString(), row["so"].toString()};
}

} // namespace

int capabilityNumber(const QString& text) {
    const QVersionNumber number = QVersionNumber::fromString(text.trimmed());
    const bool isOne =
        number.segmentCount() == 2 && number.majorVersion() < 100 && number.minorVersion() < 10;
    return isOne ? number.majorVersion() * 10 + number.minorVersion() : 0;
}

QString capabilityText(int capability) {
    return QString("%1.%2").arg(capability / 10).arg(capability % 10);
}

QString capabilityOfModel(const QString& name) {
    for (const QJsonObject& row : verifiedRows(readTable("gpus")["gpus"])) {
        if (name.contains(
                QRegularExpression(row["pattern"].toString(), QRegularExpression::CaseInsensitiveOption)))
            return row["capability"].toString();
    }
    return {};
}

std::optional<CudaRelease> cudaRelease(const QString& version) {
    static const auto rows = verifiedRows(readTable("cuda_releases")["releases"]);
    const QVersionNumber wanted = seriesOf(version);
    for (const QJsonObject& row : rows) {
        if (!wanted.isNull() && wanted.isPrefixOf(toVersion(row["cuda"])))
            return CudaRelease{toVersion(row["cuda"]), toVersion(row["driver"]),
                               toVersion(row["minimum_driver"]),
                               capabilityNumber(row["capability_from"].toString())};
    }
    return std::nullopt;
}

QVersionNumber minimumDriverFor(const QString& cuda) {
    std::optional<CudaRelease> release = cudaRelease(cuda);
    if (const int major = seriesOf(cuda).majorVersion(); !release && major >= 11)
        release = cudaRelease(QString::number(major));
    return release ? release->minimumDriver : QVersionNumber();
}

bool canHaveDriver(int capability, const QVersionNumber& driver) {
    static const auto rows = verifiedRows(readTable("cuda_releases")["last_drivers"]);
    for (const QJsonObject& row : rows) {
        if (capability != 0 && capability < capabilityNumber(row["capability_below"].toString()))
            return driver.majorVersion() <= toVersion(row["branch"]).majorVersion();
    }
    return true;
}

std::optional<CudaLibrary> cudaLibrary(const QString& library, const QString& cuda) {
    const QVersionNumber version(seriesOf(cuda).majorVersion(), seriesOf(cuda).minorVersion());
    for (const QJsonObject& row : libraryRows()) {
        if (row["library"].toString() == library && version >= toVersion(row["cuda_from"]) &&
            version < toVersion(row["cuda_below"]))
            return libraryOf(row);
    }
    return std::nullopt;
}

std::optional<CudaLibrary> cudaLibraryNamed(const QString& dll) {
    for (const QJsonObject& row : libraryRows()) {
        if (ospath::same(row["dll"].toString(), dll) || (!dll.isEmpty() && row["so"].toString() == dll))
            return libraryOf(row);
    }
    return std::nullopt;
}

bool isCudaLibraryName(const QString& dll) {
    static const QRegularExpression onLinux(
        R"(^lib(?:cu(?:dart|blas|fft|rand|solver|sparse|pti|file)|nv(?:rtc|JitLink|ToolsExt|jpeg|shmem)|nccl)[\w-]*\.so)");
    if (dll.startsWith(u"lib"))
        return dll.contains(onLinux);
    return ospath::matchesAny(dll,
                              {u"cudart64*", u"cublas*", u"cufft*", u"curand*", u"cusolver*", u"cusparse*",
                               u"cupti*", u"nvrtc*", u"nvJitLink*", u"nvToolsExt*", u"nvjpeg*"}) &&
           ospath::matches(dll, u"*.dll");
}

bool isCudnnName(const QString& dll) {
    return ospath::matches(dll, u"cudnn*.dll") || (dll.startsWith(u"libcudnn") && dll.contains(u".so"));
}

int generationIn(const QString& cudnnFile) {
    const QString name = ospath::name(cudnnFile);
    return QVersionNumber::fromString(name.contains(u".so") ? name.section(".so.", 1)
                                                            : name.section(u'_', -1))
        .majorVersion();
}

bool FrameworkRelease::hasWheelsFor(const QVersionNumber& python) const {
    const QVersionNumber series = seriesOf(python.toString());
    return series >= pythonFrom && (pythonTo.isNull() || series <= pythonTo);
}

std::vector<FrameworkRelease> frameworkReleases(const QString& module) {
    static const auto rows = verifiedRows(readTable("framework_releases")["releases"]);
    std::vector<FrameworkRelease> releases;
    for (const QJsonObject& row : rows) {
        if (row["package"].toString().section(u'-', 0, 0) == module)
            releases.push_back({toVersion(row["from"]), toVersion(row["below"]), row["cuda"].toString(),
                                toVersion(row["cudnn"]), row["install"].toString(),
                                toVersion(row["python_from"]), toVersion(row["python_to"])});
    }
    return releases;
}

std::optional<FrameworkRelease> frameworkRelease(const QString& module, const QString& version) {
    const QVersionNumber number = QVersionNumber::fromString(version);
    for (const FrameworkRelease& release : frameworkReleases(module)) {
        if (number >= release.from && (release.below.isNull() || number < release.below))
            return release;
    }
    return std::nullopt;
}

QVersionNumber firstReleaseForNumpy2(const QString& module) {
    static const auto rows = verifiedRows(readTable("framework_releases")["numpy2"]);
    for (const QJsonObject& row : rows) {
        if (row["module"].toString() == module)
            return toVersion(row["from"]);
    }
    return {};
}

} // namespace envscope
