#include "core/knowledge/cuda_tables.h"

#include "core/base/ospath.h"
#include "core/knowledge/tables.h"
#include "core/model/inventory.h"

#include <QRegularExpression>

#include <algorithm>

namespace envscope {
namespace {

/// The verified rows of one list in a table, each typed by `Row::of`.
template <typename Row>
std::vector<Row> readRows(const QString& table, const QString& member) {
    std::vector<Row> rows;
    std::ranges::transform(verifiedRows(readTable(table)[member]), std::back_inserter(rows), Row::of);
    return rows;
}

struct ModelRow {
    QRegularExpression pattern;
    QString capability;

    static ModelRow of(const QJsonObject& row) {
        return {QRegularExpression(row["pattern"].toString(), QRegularExpression::CaseInsensitiveOption),
                row["capability"].toString()};
    }
};

struct ReleaseRow {
    CudaRelease release;

    static ReleaseRow of(const QJsonObject& row) {
        return {{toVersion(row["cuda"]), toVersion(row["driver"]), toVersion(row["minimum_driver"]),
                 capabilityNumber(row["capability_from"].toString())}};
    }
};

struct LastDriverRow {
    int capabilityBelow = 0;
    int branch = 0;

    static LastDriverRow of(const QJsonObject& row) {
        return {capabilityNumber(row["capability_below"].toString()),
                toVersion(row["branch"]).majorVersion()};
    }
};

struct LibraryRow {
    CudaLibrary library;
    QVersionNumber cudaBelow;

    static LibraryRow of(const QJsonObject& row) {
        return {{row["library"].toString(), row["dll"].toString(), toVersion(row["cuda_from"]),
                 row["pip"].toString(), row["so"].toString()},
                toVersion(row["cuda_below"])};
    }
};

struct FrameworkRow {
    QString module;
    FrameworkRelease release;

    static FrameworkRow of(const QJsonObject& row) {
        return {row["package"].toString().section(u'-', 0, 0),
                {toVersion(row["from"]), toVersion(row["below"]), row["cuda"].toString(),
                 toVersion(row["cudnn"]), row["install"].toString(), toVersion(row["python_from"]),
                 toVersion(row["python_to"])}};
    }
};

struct Numpy2Row {
    QString module;
    QVersionNumber from;

    static Numpy2Row of(const QJsonObject& row) { return {row["module"].toString(), toVersion(row["from"])}; }
};

const std::vector<ReleaseRow>& releaseRows() {
    static const auto rows = readRows<ReleaseRow>("cuda_releases", "releases");
    return rows;
}

const std::vector<LibraryRow>& libraryRows() {
    static const auto rows = readRows<LibraryRow>("cuda_libraries", "libraries");
    return rows;
}

} // namespace

int capabilityNumber(const QString& text) {
    const QVersionNumber number = QVersionNumber::fromString(text.trimmed());
    if (number.segmentCount() != 2 || number.majorVersion() >= 100 || number.minorVersion() >= 10)
        return 0;
    return number.majorVersion() * 10 + number.minorVersion();
}

QString capabilityText(int capability) {
    return QString("%1.%2").arg(capability / 10).arg(capability % 10);
}

QString capabilityOfModel(const QString& name) {
    static const auto rows = readRows<ModelRow>("gpus", "gpus");
    for (const ModelRow& row : rows) {
        if (name.contains(row.pattern))
            return row.capability;
    }
    return {};
}

QVersionNumber newestCudaOfDriver(const QVersionNumber& driver) {
    QVersionNumber newest;
    for (const ReleaseRow& row : releaseRows()) {
        // A toolkit names the driver that it came with, and earlier ones of that branch show the same number.
        if (!row.release.driver.isNull() && driver.majorVersion() >= Inventory::branchOf(row.release.driver))
            newest = std::max(newest, row.release.version);
    }
    return newest;
}

std::optional<CudaRelease> cudaRelease(const QString& version) {
    const QVersionNumber wanted = seriesOf(version);
    for (const ReleaseRow& row : releaseRows()) {
        if (!wanted.isNull() && wanted.isPrefixOf(row.release.version))
            return row.release;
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
    static const auto rows = readRows<LastDriverRow>("cuda_releases", "last_drivers");
    for (const LastDriverRow& row : rows) {
        if (capability != 0 && capability < row.capabilityBelow)
            return driver.majorVersion() <= row.branch;
    }
    return true;
}

std::optional<CudaLibrary> cudaLibrary(const QString& library, const QString& cuda) {
    const QVersionNumber version(seriesOf(cuda).majorVersion(), seriesOf(cuda).minorVersion());
    for (const LibraryRow& row : libraryRows()) {
        if (row.library.library == library && version >= row.library.cuda && version < row.cudaBelow)
            return row.library;
    }
    return std::nullopt;
}

std::optional<CudaLibrary> cudaLibraryNamed(const QString& dll) {
    for (const LibraryRow& row : libraryRows()) {
        if (ospath::same(row.library.dll, dll) || (!dll.isEmpty() && row.library.so == dll))
            return row.library;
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
    if (name.contains(u".so"))
        return QVersionNumber::fromString(name.section(".so.", 1)).majorVersion();
    return QVersionNumber::fromString(name.section(u'_', -1)).majorVersion();
}

bool FrameworkRelease::hasWheelsFor(const QVersionNumber& python) const {
    const QVersionNumber series = seriesOf(python.toString());
    return series >= pythonFrom && (pythonTo.isNull() || series <= pythonTo);
}

std::vector<FrameworkRelease> frameworkReleases(const QString& module) {
    static const auto rows = readRows<FrameworkRow>("framework_releases", "releases");
    std::vector<FrameworkRelease> releases;
    for (const FrameworkRow& row : rows) {
        if (row.module == module)
            releases.push_back(row.release);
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
    static const auto rows = readRows<Numpy2Row>("framework_releases", "numpy2");
    for (const Numpy2Row& row : rows) {
        if (row.module == module)
            return row.from;
    }
    return {};
}

} // namespace envscope
