#include "core/scan/pasted/locator.h"

#include "core/base/ospath.h"
#include "core/inventory/environment_reader.h"
#include "core/scan/pasted/symptoms.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

namespace envscope {
namespace {

class Locator {
public:
    Locator(const Machine& machine, const PastedError& error, const ScanRequest& request,
            const std::atomic_bool& cancelled)
        : machine_(machine), request_(request), cancelled_(cancelled),
          site_(withProfile(machine, error.site)), program_(withProfile(machine, error.program)) {}

    QStringList find() const {
        const Disk& disk = machine_.disk();
        // A venv can take its packages from its base, so the program says more than the path of the package.
        const QString started = environmentAround(disk, program_);
        if (!started.isEmpty() &&
            (site_.isEmpty() ||
             std::ranges::any_of(scan({started}), [&](const auto& each) { return fits(each); })))
            return {started};
        const QString prefix =
            disk.folder(ospath::join(site_, machine_.os().isLinux() ? "../../.." : "../.."));
        if (isEnvironment(disk, prefix))
            return {prefix};

        // Only a search can say whose user site this is, where a relative path leads, or whose base is gone.
        QStringList found;
        for (const EnvironmentReport& report : mayBeHere() ? scan({}) : std::vector<EnvironmentReport>()) {
            if (fits(report))
                found.append(report.environment.path);
        }
        return found;
    }

private:
    bool mayBeHere() const {
        if (site_.isEmpty())
            return !program_.isEmpty();
        return !ospath::isAbsolute(site_) || machine_.disk().isFolder(site_);
    }

    /// How an absolute path ends that the message's relative one may stand for.
    QString tailOfSite() const {
        return ospath::separatorOf(machine_.os().isLinux() ? "/" : "C:") +
               QString(site_).remove(QRegularExpression(R"(\A(?:\.\.?[\\/])+)"));
    }

    /// The quick pass is enough to learn where each environment looks for modules.
    std::vector<EnvironmentReport> scan(const QStringList& environments) const {
        const ScanRequest request{.environments = environments,
                                  .walk = request_.walk,
                                  .addedFolders = request_.addedFolders,
                                  .depth = Depth::Quick};
        return runScan(machine_, request, cancelled_).environments;
    }

    bool fits(const EnvironmentReport& report) const {
        if (site_.isEmpty())
            return ospath::same(report.environment.defect.path, program_);
        const QString tail = tailOfSite();
        return std::ranges::any_of(report.environment.modulePath, [&](const QString& folder) {
            return ospath::same(folder, site_) || folder.endsWith(tail, Qt::CaseInsensitive);
        });
    }

    const Machine& machine_;
    const ScanRequest& request_;
    const std::atomic_bool& cancelled_;
    QString site_;
    QString program_;
};

/// A script may be gone since, but not the drive or the profile that it was in.
bool isFromElsewhere(const Machine& machine, const QString& path) {
    if (!ospath::isAbsolute(path))
        return false;
    const QChar separator = ospath::separatorOf(path);
    const bool isInProfile = ospath::matchesAny(path.section(separator, 1, 1), {u"Users", u"home"});
    return ospath::isPosix(path) != machine.os().isLinux() ||
           !machine.disk().locate(path.section(separator, 0, isInProfile ? 2 : 1)).value;
}

} // namespace

QString withProfile(const Machine& machine, const QString& path) {
    if (path.startsWith(uR"(~\)") || path.startsWith(u"~/"))
        return machine.below("USERPROFILE", path.mid(2));
    return path;
}

QString scriptOf(const Machine& machine, const PastedError& error) {
    for (const PastedException& exception : error.exceptions | std::views::reverse) {
        for (const Frame& frame : exception.frames) {
            if (isUsersOwn(frame) && frame.isTopLevel)
                return machine.disk().file(withProfile(machine, frame.file));
        }
    }
    return {};
}

QStringList locateEnvironments(const Machine& machine, const PastedError& error, const ScanRequest& request,
                               const std::atomic_bool& cancelled) {
    if (!error.site.isEmpty() || !error.program.isEmpty())
        return Locator(machine, error, request, cancelled).find();
    return {};
}

QString foreignPathOf(const Machine& machine, const PastedError& error) {
    QString named = error.site.isEmpty() ? error.program : error.site;
    if (ospath::isAbsolute(named) || named.startsWith(u'~'))
        return named;
    for (const PastedException& exception : error.exceptions) {
        for (const Frame& frame : exception.frames) {
            if (isUsersOwn(frame) && isFromElsewhere(machine, frame.file))
                return frame.file;
        }
    }
    return {};
}

} // namespace envscope
