#pragma once

#include <QStringList>
#include <QVersionNumber>

#include <optional>

/// What resources/ says of CUDA. A release newer than the tables, or an unverified row, is not known.
namespace envscope {

/// "8.6" as 86; 0 for anything else.
int capabilityNumber(const QString& text);
QString capabilityText(int capability);
/// Empty unless every card sold under this name has the same.
QString capabilityOfModel(const QString& name);

struct CudaRelease {
    QVersionNumber version;
    /// The first driver that compiles its PTX.
    QVersionNumber driver;
    /// The first driver that runs it at all.
    QVersionNumber minimumDriver;
    int oldestCapability = 0;
};

/// For a bare major, its first release.
std::optional<CudaRelease> cudaRelease(const QString& version);
/// Unlike the rest of a release's row, this is the same for all the minors of a major from 11 on.
QVersionNumber minimumDriverFor(const QString& cuda);
/// The newest release that a driver runs in full, which is the number that nvidia-smi shows. It is null if
/// the tables do not say.
QVersionNumber newestCudaOfDriver(const QVersionNumber& driver);
/// Whether NVIDIA ever made a driver as new as `driver` for such a card.
bool canHaveDriver(int capability, const QVersionNumber& driver);

struct CudaLibrary {
    /// Such as "cublas".
    QString library;
    QString dll;
    /// The first release with this name.
    QVersionNumber cuda;
    /// A requirement that installs it; it may be empty.
    QString pip;
    /// Its name on Linux; it is empty before CUDA 11.
    QString so;
};

std::optional<CudaLibrary> cudaLibrary(const QString& library, const QString& cuda);
std::optional<CudaLibrary> cudaLibraryNamed(const QString& dll);
bool isCudaLibraryName(const QString& dll);
bool isCudnnName(const QString& dll);
/// cuDNN's major, from the name or path of any of its files.
int generationIn(const QString& cudnnFile);

/// A range of one package's releases, all built for the same CUDA and cuDNN.
struct FrameworkRelease {
    QVersionNumber from;
    /// Null for the newest.
    QVersionNumber below;
    QString cuda;
    QVersionNumber cudnn;
    /// The requirement for the newest of them.
    QString install;
    QVersionNumber pythonFrom;
    QVersionNumber pythonTo;

    bool hasWheelsFor(const QVersionNumber& python) const;
};

/// Ascending. `module` is the name that is imported.
std::vector<FrameworkRelease> frameworkReleases(const QString& module);
std::optional<FrameworkRelease> frameworkRelease(const QString& module, const QString& version);
/// Null if it is not known.
QVersionNumber firstReleaseForNumpy2(const QString& module);

} // namespace envscope
