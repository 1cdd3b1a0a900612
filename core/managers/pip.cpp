#include "core/base/ospath.h"
#include "core/managers/network_faults.h"
#include "core/managers/wheel_installer.h"
#include "core/python/name.h"

#include <QJsonArray>

namespace envscope {
namespace {

using Mode = WheelRequest::Mode;

/// A target in the user's settings would have pip install there for real.
constexpr const char* noTarget = "--target=";

QStringList indexOptions(const WheelRequest& request) {
    if (request.index.isEmpty())
        return request.sourceOptions;
    return request.sourceOptions + QStringList{"--index-url", request.index};
}

QStringList modeOptions(const WheelRequest& request) {
    switch (request.mode) {
    case Mode::Upgrade: return {"--upgrade"};
    case Mode::Replace: return {"--force-reinstall", "--no-deps"};
    case Mode::Reinstall: return {"--force-reinstall", "--no-deps", "--no-cache-dir"};
    case Mode::Install: break;
    }
    return request.choiceOptions;
}

ResolvedWheel wheelIn(const QJsonObject& item) {
    const QJsonObject metadata = item["metadata"].toObject();
    ResolvedWheel wheel{.name = normalName(metadata["name"].toString()),
                        .version = metadata["version"].toString()};
    if (item["is_direct"].toBool())
        wheel.url = item["download_info"]["url"].toString();
    return wheel;
}

class Pip final : public WheelInstaller {
public:
    Pip(const PackageIndex& index, QMap<QString, QString> settings)
        : index_(index), environment_(index.environment()), settings_(std::move(settings)) {}

    QStringList installCommand(const WheelRequest& request) const override {
        return python() + QStringList{"-m", "pip", "install"} + modeOptions(request) + request.requirements +
               indexOptions(request);
    }

    QStringList removeCommand(const QStringList& names) const override {
        return python() + QStringList{"-m", "pip", "uninstall", "--yes"} + names;
    }

    bool canResolve() const override {
        const QString version = ownVersion();
        return version.isEmpty() || QVersionNumber::fromString(version) >= QVersionNumber(22, 2);
    }

    std::vector<ResolvedWheel> resolve(const Desk& desk, const WheelRequest& request,
                                       const QStringList& constraints) const override {
        const Desk::Reply reply = desk.run(
            command(QStringList{"install", noTarget, "--dry-run", "--report", desk.path("report.json")} +
                    modeOptions(request) + choosing(desk, request, constraints)));
        std::vector<ResolvedWheel> wheels;
        const QJsonArray items =
            parseJsonObject(decodeText(desk.read("report.json"))).value("install").toArray();
        for (const auto& item : items)
            wheels.push_back(wheelIn(item.toObject()));
        // With no index to ask, pip takes what is installed for the newest.
        if (const Message fault = networkFaultIn(reply.errors); wheels.empty() && !fault.isEmpty())
            throw NetworkError(fault);
        return wheels;
    }

    qint64 stage(const Desk& desk, const WheelRequest& request, const QStringList& constraints,
                 const WheelTarget& target) const override {
        const qint64 earlier = desk.sizeOf("wheels");
        QStringList download{"download", "--no-deps", "--dest", desk.path("wheels")};
        if (request.mode == Mode::Reinstall)
            download.append("--no-cache-dir");
        desk.run(command(download + choosing(desk, request, constraints)));

        // By name and not by file, or pip would record the staging folder as where they came from.
        Command install = command(QStringList{"install", "--no-deps", "--ignore-installed", "--no-compile",
                                              "--no-warn-script-location", "--no-index", "--find-links",
                                              desk.path("wheels")} +
                                  choosing(desk, request, constraints));
        if (target.isUsers) {
            install.words.append("--user");
            install.variables.insert("PYTHONUSERBASE", desk.path(target.name));
            // pip itself may be in the real user site.
            install.variables.insert("PYTHONPATH", environment_.userSite);
        } else {
            install.words << noTarget << "--prefix" << desk.path(target.name);
            install.variables.insert("PIP_USER", "no");
        }
        desk.run(install);
        return desk.sizeOf("wheels") - earlier;
    }

private:
    /// Portable apps start their Python with -s, so a package in the user site is not theirs.
    QStringList python() const {
        if (environment_.kind == EnvironmentKind::Embedded)
            return {environment_.executable, "-s"};
        return {environment_.executable};
    }

    /// The one that `ensurepip` would install. Debian keeps it elsewhere.
    QString bundledWheel() const {
        const Disk& disk = index_.disk();
        return (disk.files(ospath::join(environment_.standardLibrary, "ensurepip/_bundled"), u"pip-*.whl") +
                disk.files("/usr/share/python-wheels", u"pip-*.whl"))
            .value(0);
    }

    QString ownVersion() const {
        if (const Distribution* installed = index_.distribution("pip"))
            return installed->version;
        return ospath::name(bundledWheel()).section(u'-', 1, 1);
    }

    /// What follows the Python in a command that runs pip.
    QStringList pip() const {
        const auto holdsPip = [&](const QString& folder) {
            return index_.disk().isFolder(ospath::join(folder, "pip"));
        };
        if (std::ranges::any_of(environment_.modulePath, holdsPip))
            return {"-m", "pip"};
        if (bundledWheel().isEmpty())
            throw InputError(Message::tr("This environment has no pip, and its Python brings none along."));
        // pip runs from its own wheel too, which leaves an environment without pip as it is.
        return {ospath::child(bundledWheel(), "pip")};
    }

    Command command(const QStringList& arguments) const {
        Command made{python() + pip() + arguments, settings_};
        // Only a retry makes pip say why a connection failed.
        made.words << "--disable-pip-version-check" << "--retries=3";
        if (QVersionNumber::fromString(ownVersion()) >= QVersionNumber(24, 1))
            made.words << "--progress-bar=raw";
        made.variables.insert("PYTHONDONTWRITEBYTECODE", "1");
        return made;
    }

    static QStringList choosing(const Desk& desk, const WheelRequest& request,
                                const QStringList& constraints) {
        QStringList options = QStringList{"--only-binary", ":all:"} + indexOptions(request);
        if (!constraints.isEmpty())
            options << "--constraint" << desk.write("constraints.txt", constraints.join(u'\n').toUtf8());
        return options + request.requirements;
    }

    const PackageIndex& index_;
    const Environment& environment_;
    QMap<QString, QString> settings_;
};

} // namespace

std::unique_ptr<WheelInstaller> makePip(const PackageIndex& index, const QMap<QString, QString>& settings) {
    return std::make_unique<Pip>(index, settings);
}

} // namespace envscope
