#include "core/managers/locked_project.h"

#include "core/base/ospath.h"
#include "core/inventory/toml.h"
#include "core/knowledge/tables.h"
#include "core/python/name.h"

#include <QJsonArray>
#include <QUrl>

#include <algorithm>

namespace envscope {
namespace {

using ospath::join;

/// A table by name, or a list of requirements.
QStringList entriesOf(const QJsonValue& dependencies) {
    if (dependencies.isObject())
        return dependencies.toObject().keys();
    return toStrings(dependencies);
}

bool lists(const QJsonValue& dependencies, const QString& name) {
    const QStringList entries = entriesOf(dependencies);
    return std::ranges::any_of(entries, [&](const QString& entry) { return nameIn(entry) == name; });
}

/// The key of the group that lists a package, in itself or under `member`.
QString groupListing(const QJsonValue& groups, const QString& name, const QString& member = {}) {
    const QJsonObject table = groups.toObject();
    for (const QString& key : table.keys()) {
        if (lists(member.isEmpty() ? table[key] : table[key][member], name))
            return key;
    }
    return {};
}

bool isSameIndex(const QString& one, const QString& other) {
    return QUrl(one).matches(QUrl(other), QUrl::StripTrailingSlash | QUrl::RemoveUserInfo);
}

QString addressOf(const QString& source, const QString& folder) {
    if (source.isEmpty() || source.contains(u"://"))
        return source;
    return QUrl::fromLocalFile(join(folder, source).replace(u'\\', u'/')).toString(QUrl::FullyEncoded);
}

/// The index that a lock file's `source` names, as Poetry or uv writes it; empty if it names none.
QString indexIn(const QJsonValue& source) {
    if (source["type"].toString() == u"legacy")
        return source["url"].toString();
    return source["registry"].toString();
}

/// `named` is what pixi noted in the environment. `pixi global` and detached environments lie far from their
/// manifest, but a project that was moved still names its old place.
QString pixiManifestOf(const Disk& disk, const QString& environment, const QString& named) {
    const QString folder = join(environment, R"(..\..\..)");
    QStringList candidates;
    if (ospath::same(ospath::name(join(environment, R"(..\..)")), u".pixi"))
        candidates << disk.file(join(folder, "pixi.toml")) << disk.file(join(folder, "pyproject.toml"));
    candidates << ospath::clean(named);
    return ospath::unique(candidates).value(0, join(folder, "pixi.toml"));
}

} // namespace

std::optional<LockedProject> LockedProject::of(const Disk& disk, const Environment& environment) {
    LockedProject project;
    project.python_ = environment.executable;
    const QString folder = ospath::parent(environment.path);
    if (environment.kind == EnvironmentKind::Pixi) {
        const QJsonObject note =
            disk.readJson(join(environment.path, "conda-meta/pixi")).value_or(QJsonObject());
        project.tool_ = Tool::Pixi;
        project.environmentName_ = note["environment_name"].toString(ospath::name(environment.path));
        project.manifest_ = pixiManifestOf(disk, environment.path, note["manifest_path"].toString());
    } else if (ospath::same(ospath::name(environment.path), u".venv") &&
               (disk.isFile(join(folder, "uv.lock")) || disk.isFile(join(folder, "poetry.lock")))) {
        project.tool_ = disk.isFile(join(folder, "uv.lock")) ? Tool::Uv : Tool::Poetry;
        project.manifest_ = join(folder, "pyproject.toml");
    } else {
        return std::nullopt;
    }
    project.document_ = readToml(disk, project.manifest_);
    project.settings_ = project.document_;
    if (ospath::same(ospath::name(project.manifest_), u"pyproject.toml"))
        project.settings_ = project.document_.value("tool")[project.toolName()].toObject();
    return project;
}

QString LockedProject::toolName() const {
    return QStringList{"uv", "poetry", "pixi"}.at(static_cast<qsizetype>(tool_));
}

bool LockedProject::isGlobal() const {
    return ospath::same(ospath::name(manifest_), u"pixi-global.toml");
}

QString LockedProject::folder() const {
    return ospath::parent(manifest_);
}

QString LockedProject::lockFile() const {
    return join(folder(), toolName() + ".lock");
}

LockedProject LockedProject::copiedTo(const QString& folder) const {
    LockedProject copy = *this;
    copy.manifest_ = join(folder, ospath::name(manifest_));
    return copy;
}

Command LockedProject::command(const QStringList& action, const QStringList& arguments) const {
    const QStringList start = QStringList{toolName()} + action;
    switch (tool_) {
    case Tool::Uv:
        // With no Python named, uv remakes a .venv that it finds wanting.
        return {start + QStringList{"--project", folder(), "--python", python_} + arguments};
    case Tool::Poetry:
        // An environment that is active wins over the project's own.
        return {start + QStringList{"--directory", folder()} + arguments,
                {{"VIRTUAL_ENV", {}}, {"CONDA_PREFIX", {}}}};
    case Tool::Pixi: break;
    }
    if (isGlobal())
        return {QStringList{"pixi", "global"} + action + arguments};
    return {start + arguments + QStringList{"--manifest-path", manifest_}};
}

QStringList LockedProject::features() const {
    const QJsonValue own = settings_["environments"][environmentName_];
    return toStrings(own.isObject() ? own["features"] : own);
}

std::optional<QStringList> LockedProject::featureOf(const QString& name, bool isConda) const {
    const QString table = isConda ? "dependencies" : "pypi-dependencies";
    for (const QString& feature : features()) {
        if (lists(settings_["feature"][feature][table], name))
            return QStringList{"--feature", feature};
    }
    if (lists(settings_[table], name) || (!isConda && lists(document_["project"]["dependencies"], name)))
        return QStringList();
    return std::nullopt;
}

std::optional<QStringList> LockedProject::placeOf(const QString& name, bool isConda) const {
    if (tool_ == Tool::Pixi)
        return featureOf(name, isConda);
    if (lists(document_["project"]["dependencies"], name) || lists(settings_["dependencies"], name))
        return QStringList();
    if (lists(settings_["dev-dependencies"], name))
        return QStringList{"--dev"};
    if (const QString extra = groupListing(document_["project"]["optional-dependencies"], name);
        !extra.isEmpty())
        return QStringList{"--optional", extra};
    for (const QString& group : {groupListing(document_["dependency-groups"], name),
                                 groupListing(settings_["group"], name, "dependencies")}) {
        if (!group.isEmpty())
            return QStringList{"--group", group};
    }
    return std::nullopt;
}

void LockedProject::addCommands(const QString& action, const QStringList& specs, bool isConda,
                                const QStringList& options, QList<Command>& commands) const {
    // A new package goes where pixi's other environments do not get it too.
    QStringList usualPlace;
    if (tool_ == Tool::Pixi && environmentName_ != u"default" && !features().isEmpty())
        usualPlace << "--feature" << features().first();
    QMap<QStringList, QStringList> byPlace;
    for (const QString& spec : specs) {
        const auto place = placeOf(isConda ? normalName(condaNameIn(spec)) : nameIn(spec), isConda);
        if (place || action == u"add")
            byPlace[place.value_or(usualPlace)].append(spec);
    }
    QStringList withoutSync{
        QStringList{"--no-sync", "--lock", "--no-install"}.at(static_cast<qsizetype>(tool_))};
    if (tool_ == Tool::Pixi && !isConda)
        withoutSync.append("--pypi");
    for (auto place = byPlace.begin(); place != byPlace.end(); ++place)
        commands.append(command({action}, withoutSync + place.key() + place.value() + options));
}

QJsonArray LockedProject::indexes() const {
    return settings_[tool_ == Tool::Uv ? "index" : "source"].toArray();
}

QString LockedProject::nameOfIndex(const QString& url) const {
    const QJsonArray all = indexes();
    for (const auto& item : all) {
        if (isSameIndex(item.toObject().value("url").toString(), url))
            return item.toObject().value("name").toString();
    }
    return {};
}

QString LockedProject::nameForIndex(const QString& url) const {
    QString known = nameOfIndex(url);
    if (known.isEmpty())
        return "pytorch-" + url.section(u'/', -1);
    return known;
}

void LockedProject::addWheelCommands(const WheelRequest& request, QList<Command>& commands) const {
    // The same build again leaves the lock file true, and pixi's command takes no index.
    if (request.mode == WheelRequest::Mode::Reinstall || (tool_ == Tool::Pixi && !request.index.isEmpty()))
        return;
    const QString name = nameForIndex(request.index);
    const auto isPinned = [&](const QString& requirement) {
        return settings_["sources"][nameIn(requirement)]["index"].toString() == name;
    };
    QStringList options;
    if (!request.index.isEmpty() && tool_ == Tool::Uv) {
        if (!std::ranges::all_of(request.requirements, isPinned))
            options << "--index" << name + u'=' + request.index;
    } else if (!request.index.isEmpty()) {
        const Command addSource = command({"source", "add"}, {"--priority", "explicit", name, request.index});
        if (nameOfIndex(request.index).isEmpty() &&
            std::ranges::find(commands, addSource.words, &Command::words) == commands.end())
            commands.append(addSource);
        options << "--source" << name;
    }
    addCommands("add", request.requirements, false, options, commands);
}

QList<Command> LockedProject::commandsToRecord(const PackageChange& change) const {
    QList<Command> commands;
    // `pixi global` has no way to record a change without making it.
    if (isGlobal())
        return commands;
    const QStringList staying = namesIn({.wheels = change.wheels});
    for (const Package& package : change.removals) {
        if (package.isConda || !staying.contains(package.name))
            addCommands("remove", {package.name}, package.isConda, {}, commands);
    }
    for (const WheelRequest& request : change.wheels)
        addWheelCommands(request, commands);
    if (change.conda && change.conda->mode == CondaRequest::Mode::Install)
        addCommands("add", change.conda->specs, true, {}, commands);
    if (change.conda && change.conda->mode == CondaRequest::Mode::UpdateAll)
        commands.append(command({"update"}, {"--no-install", "--environment", environmentName_}));
    return commands;
}

std::vector<WheelRequest> LockedProject::indexedIn(const PackageChange& change) const {
    std::vector<WheelRequest> requests = change.wheels;
    std::erase_if(requests, [&](const WheelRequest& request) {
        return tool_ != Tool::Uv || request.mode == WheelRequest::Mode::Reinstall || request.index.isEmpty();
    });
    return requests;
}

/// `uv add --index` would store an ordinary index, which comes before PyPI for every package.
QString LockedProject::indexTablesFor(const PackageChange& change) const {
    QStringList tables;
    for (const WheelRequest& request : indexedIn(change)) {
        const QString index = nameForIndex(request.index);
        if (nameOfIndex(request.index).isEmpty())
            tables.append(QString("\n[[tool.uv.index]]\nname = \"%1\"\nurl = \"%2\"\nexplicit = true\n")
                              .arg(index, request.index));
        for (const QString& name : namesIn({.wheels = {request}})) {
            if (settings_["sources"][name].isUndefined())
                tables.append(QString("\n[tool.uv.sources.%1]\nindex = \"%2\"\n").arg(name, index));
        }
    }
    tables.removeDuplicates();
    return tables.join(QString());
}

LockedProject LockedProject::withIndexesOf(const PackageChange& change) const {
    QJsonObject sources = settings_["sources"].toObject();
    for (const WheelRequest& request : indexedIn(change)) {
        for (const QString& name : namesIn({.wheels = {request}})) {
            if (!sources.contains(name))
                sources.insert(name, QJsonObject{{"index", nameForIndex(request.index)}});
        }
    }
    LockedProject edited = *this;
    edited.settings_.insert("sources", sources);
    return edited;
}

Command LockedProject::installCommand(const CondaRequest& request) const {
    QStringList arguments{"--environment", environmentName_};
    if (isGlobal())
        return command({"add"}, arguments + request.specs);
    if (request.mode != CondaRequest::Mode::Reinstall)
        return command({"install"}, arguments);
    std::ranges::transform(request.specs, std::back_inserter(arguments), condaNameIn);
    return command({"reinstall"}, arguments);
}

QMap<QString, LockedPackage> LockedProject::readLock(const Disk& disk) const {
    if (tool_ == Tool::Pixi)
        return {};
    const QJsonArray all = indexes();
    const auto isOwnIndex = [&](const QString& url) {
        return std::ranges::any_of(all, [&](const QJsonValue& index) {
            return isSameIndex(index["url"].toString(), url) &&
                   (index["explicit"].toBool() || index["priority"].toString() == u"explicit");
        });
    };
    QMap<QString, LockedPackage> locked;
    const QJsonArray packages = readToml(disk, lockFile()).value("package").toArray();
    for (const QJsonValue item : packages) {
        LockedPackage& package = locked[normalName(item["name"].toString())];
        package.versions.append(item["version"].toString());
        const QJsonValue source = item["source"];
        const QString index = indexIn(source);
        if (isOwnIndex(index))
            package.index = index;
        for (const char* key : {"url", "path", "git", "directory", "editable"}) {
            if (index.isEmpty() && source[key].isString())
                package.url = addressOf(source[key].toString(), folder());
        }
    }
    return locked;
}

} // namespace envscope
