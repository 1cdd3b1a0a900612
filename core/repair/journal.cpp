#include "core/repair/journal.h"

#include "core/base/input_error.h"
#include "core/base/ospath.h"
#include "core/knowledge/tables.h"
#include "core/python/name.h"
#include "core/repair/step_json.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace envscope {
namespace {

constexpr int formatVersion = 2;

/// In the order of `Entry::State`.
QStringList stateNames() {
    return {"applying", "undoing", "applied", "incomplete", "rolled-back", "undone"};
}

QString fileName(int number) {
    return QString("%1.json").arg(number, 4, 10, QChar(u'0'));
}

QJsonArray toJson(const std::vector<PackageVersions>& packages) {
    QJsonArray array;
    for (const PackageVersions& package : packages) {
        QJsonValue after;
        if (package.isAfterKnown)
            after = package.after;
        array.append(QJsonObject{{"name", package.name},
                                 {"before", package.before},
                                 {"after", after},
                                 {"source", package.source}});
    }
    return array;
}

std::vector<PackageVersions> packagesFrom(const QJsonArray& array) {
    std::vector<PackageVersions> packages;
    for (const QJsonValue item : array)
        packages.push_back({item["name"].toString(), item["before"].toString(), item["after"].toString(),
                            item["source"].toString(), item["after"].isString()});
    return packages;
}

QJsonValue toJson(const std::optional<QMap<QString, QStringList>>& lists) {
    if (!lists)
        return {};
    QJsonObject object;
    for (auto item = lists->begin(); item != lists->end(); ++item)
        object.insert(item.key(), QJsonArray::fromStringList(item.value()));
    return object;
}

std::optional<QMap<QString, QStringList>> listsFrom(const QJsonValue& value) {
    if (!value.isObject())
        return std::nullopt;
    QMap<QString, QStringList> lists;
    for (const QString& key : value.toObject().keys())
        lists.insert(key, toStrings(value[key]));
    return lists;
}

QString sourceIn(const QStringList& command) {
    const qsizetype option = std::max(command.indexOf("--index-url"), command.indexOf("--channel"));
    if (option < 0)
        return {};
    return command.value(option + 1);
}

/// Format 1 lists every package on both sides, each with a command, and the second side only once it is
/// known.
void migrateFormat1(const QJsonObject& object, Entry& entry) {
    std::map<std::pair<QString, bool>, PackageVersions> packages;
    const auto packageOf = [&](const QJsonValue& item) -> PackageVersions& {
        PackageVersions& package = packages[{item["name"].toString(), item["conda"].toBool()}];
        package.name = item["name"].toString();
        package.isAfterKnown = object["packages_after"].isArray();
        return package;
    };
    for (const QJsonArray before = object["packages_before"].toArray(); const QJsonValue item : before) {
        packageOf(item).before = item["version"].toString();
        packageOf(item).source = sourceIn(toStrings(item["command"]));
    }
    for (const QJsonArray after = object["packages_after"].toArray(); const QJsonValue item : after)
        packageOf(item).after = item["version"].toString();
    QStringList present;
    for (const auto& [key, package] : packages) {
        present.append(normalName(package.name));
        if (package.before != package.after)
            entry.packages.push_back(package);
    }
    if (!present.isEmpty())
        entry.ailing.emplace().insert(entry.environment, present);
    for (Step& step : entry.steps)
        step.isWatched = step.kind == Step::Kind::Write && entry.runsPrograms();
}

Entry entryFrom(int number, const QJsonObject& object) {
    const qsizetype state = stateNames().indexOf(object["state"].toString());
    if (object["format"].toInt() > formatVersion)
        throw InputError(Message::tr("A later EnvScope wrote it."));
    if (object["format"].toInt() < 1 || state < 0)
        throw InputError(Message::tr("It is not a record of a fix."));
    Entry entry{.number = number,
                .state = static_cast<Entry::State>(state),
                .time = QDateTime::fromString(object["time"].toString(), Qt::ISODate),
                .fixId = object["fix"].toString(),
                .title = object["title"].toString(),
                .cause = object["cause"].toString(),
                .environment = object["environment"].toString(),
                .packages = packagesFrom(object["packages"].toArray()),
                .ailing = listsFrom(object["ailing"]),
                .store = object["store"].toString(),
                .isFreed = object["freed"].toBool()};
    const QJsonArray steps = object["steps"].toArray();
    for (const auto& step : steps)
        entry.steps.push_back(stepFromJson(step.toObject()));
    // Undo deletes that folder.
    static const QRegularExpression ownStore(R"(/(EnvScope/replaced|\.envscope)/\d+\+*$)",
                                             QRegularExpression::CaseInsensitiveOption);
    if (!entry.store.isEmpty() && !entry.store.contains(ownStore))
        throw InputError(Message::tr("It is not a record of a fix."));
    if (object["format"].toInt() == 1)
        migrateFormat1(object, entry);
    return entry;
}

} // namespace

QString Journal::folder() const {
    return ospath::child(workshop_.ownFolder(), "journal");
}

QList<int> Journal::numbers() const {
    QList<int> found;
    for (const QString& name : QDir(workshop_.localPath(folder())).entryList({"*.json"}, QDir::Files)) {
        if (const int number = name.chopped(5).toInt();
            number > 0 && number < 1'000'000 && name == fileName(number))
            found.append(number);
    }
    std::ranges::sort(found);
    return found;
}

std::vector<Entry> Journal::read(Messages& problems) const {
    std::vector<Entry> entries;
    for (const int number : numbers()) {
        const QString file = ospath::child(folder(), fileName(number));
        try {
            entries.push_back(
                entryFrom(number, parseJsonObject(decodeText(workshop_.read(file).value_or(QByteArray())))));
        } catch (const InputError& error) {
            problems.append(errorIn(file, error.message()));
        }
    }
    return entries;
}

int Journal::nextNumber() const {
    const QList<int> taken = numbers();
    return taken.isEmpty() ? 1 : taken.last() + 1;
}

void Journal::write(const Entry& entry) const {
    QJsonArray steps;
    for (const Step& step : entry.steps)
        steps.append(envscope::toJson(step));
    const QJsonObject object{{"format", formatVersion},
                             {"state", stateNames().at(static_cast<qsizetype>(entry.state))},
                             {"time", entry.time.toUTC().toString(Qt::ISODate)},
                             {"fix", entry.fixId},
                             {"title", entry.title},
                             {"cause", entry.cause},
                             {"environment", entry.environment},
                             {"steps", steps},
                             {"packages", toJson(entry.packages)},
                             {"ailing", toJson(entry.ailing)},
                             {"store", entry.store},
                             {"freed", entry.isFreed}};
    workshop_.toolbox().makeFolder(workshop_.localPath(folder()));
    workshop_.toolbox().write(workshop_.localPath(ospath::child(folder(), fileName(entry.number))),
                              QJsonDocument(object).toJson());
}

void Journal::remove(int number) const {
    workshop_.toolbox().remove(workshop_.localPath(ospath::child(folder(), fileName(number))));
}

std::vector<Entry> readableEntries(const MachineOpener& opener) {
    try {
        Messages problems;
        return Journal(Workshop(opener)).read(problems);
    } catch (const InputError&) {
        return {};
    }
}

} // namespace envscope
