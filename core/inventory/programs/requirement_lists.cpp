#include "core/inventory/programs/requirement_lists.h"

#include "core/base/input_error.h"
#include "core/base/ospath.h"
#include "core/inventory/toml.h"
#include "core/inventory/yaml.h"
#include "core/python/conda_spec.h"
#include "core/python/requirement.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace envscope {
namespace {

constexpr size_t maxDemands = 10'000;
constexpr qsizetype maxFiles = 100;

void addDemand(Demand demand, Program& program) {
    if (demand.isConda ? !CondaSpec::parse(demand.spec) : !Requirement::parse(demand.spec))
        throw InputError(errorIn(
            demand.file, Message::tr("\"%1\" is not a requirement.").arg(as::text(demand.spec.left(100)))));
    if (program.demands.size() == maxDemands)
        throw InputError(errorIn(
            demand.file, Message::tr("It has over %1 requirements, which is the limit.").arg(maxDemands)));
    program.demands.push_back(std::move(demand));
}

QString withoutComment(QString line) {
    static const QRegularExpression comment(R"((?:\A|\s)#.*)");
    return line.remove(comment).trimmed();
}

/// The lines of pip's format, wherever they stand.
class PipLines {
public:
    PipLines(const Disk& disk, Program& program) : disk_(disk), program_(program) {}

    void readFile(const QString& file) {
        if (seen_.contains(ospath::key(file)))
            return;
        seen_.append(ospath::key(file));
        if (seen_.size() > maxFiles)
            throw InputError(errorIn(
                file, Message::tr("Over %1 lists include one another, which is the limit.").arg(maxFiles)));
        for (const QString& line : requirementLinesOf(disk_, file))
            readLine(file, line);
    }

    void readLine(const QString& file, QString line) {
        static const QRegularExpression included(R"(\A(?:-r|--requirement)[ =]*+(.+))");
        static const QRegularExpression options(R"(\s--?[a-z].*)");
        static const QRegularExpression place(
            R"(\A(?:-e|--editable|[\w+]++://|\.|[/\\~]|\w:[/\\])|\A[^@]*+(?<=\.whl|\.zip|\.tar\.gz)\z)");
        static const QRegularExpression named(R"([#&]egg=([\w.-]++)|(?<![\w.])(\w++)-\d[^/\\]*\.whl\z)");
        line = withoutComment(line);
        if (const auto other = included.match(line); other.hasMatch()) {
            if (!other.capturedView(1).contains(u"://"))
                readFile(ospath::join(ospath::parent(file), other.captured(1).remove(u'"')));
        } else if (!line.contains(place)) {
            if (!line.isEmpty() && !line.startsWith(u'-'))
                addDemand({file, line.remove(options).trimmed()}, program_);
        } else if (const auto name = named.match(line); name.hasMatch()) {
            addDemand({file, name.captured(1) + name.captured(2)}, program_);
        } else {
            disk_.notices().add(file, Message::tr("\"%1\" does not name its package, and was not checked.")
                                          .arg(as::text(line.left(100))));
        }
    }

private:
    const Disk& disk_;
    Program& program_;
    QStringList seen_;
};

/// Poetry's `^` allows changes after the first number that is not 0, and its `~` after the second.
QString fromPoetry(const QString& constraint) {
    QString text = constraint.trimmed();
    if (text == u"*" || text.isEmpty() || text.contains(u'|'))
        return {};
    if (text.front().isDigit())
        return "==" + text;
    if (!text.startsWith(u'^') && (!text.startsWith(u'~') || text.startsWith(u"~=")))
        return QString(text).replace(QRegularExpression(R"((?<=[\d*])\s+(?=[<>=!]))"), ",");
    const QString least = text.mid(1).trimmed();
    QList<int> parts = QVersionNumber::fromString(least).segments();
    qsizetype kept = text.startsWith(u'~') ? 2 : 1;
    while (text.startsWith(u'^') && kept < parts.size() && parts[kept - 1] == 0)
        ++kept;
    parts = parts.mid(0, kept);
    if (parts.isEmpty() || parts.last() == std::numeric_limits<int>::max())
        return text;
    ++parts.last();
    return QString(">=%1,<%2").arg(least, QVersionNumber(parts).toString());
}

void readPoetry(const QString& file, const QJsonObject& dependencies, Program& program) {
    for (auto entry = dependencies.begin(); entry != dependencies.end(); ++entry) {
        const QJsonObject table = entry->toObject();
        // Which of several applies is up to Poetry's own markers.
        if (table["optional"].toBool() || entry->isArray() || table.contains("platform") ||
            table.contains("python"))
            continue;
        QString spec = entry.key() + fromPoetry(entry->toString(table["version"].toString()));
        if (table.contains("markers"))
            spec += "; " + table["markers"].toString();
        addDemand({file, spec}, program);
    }
}

void readCondaDependencies(const Disk& disk, const QString& file, const YAML::Node& list, Program& program) {
    PipLines pip(disk, program);
    for (const YAML::Node& item : list) {
        if (item.IsScalar()) {
            addDemand({file, QString::fromStdString(item.Scalar()), true}, program);
        } else if (const YAML::Node lines = item.IsMap() ? item["pip"] : YAML::Node();
                   lines.IsDefined() && lines.IsSequence()) {
            for (const YAML::Node& line : lines)
                pip.readLine(file, QString::fromStdString(line.IsScalar() ? line.Scalar() : ""));
        }
    }
}

} // namespace

QString readWholeText(const Disk& disk, const QString& file) {
    if (const IoResult<Disk::Node> node = disk.locate(file); !node.value)
        throw InputError(errorIn(file, node.error.describe()));
    const std::optional<QString> text = disk.readText(file);
    if (!text)
        throw InputError(
            errorIn(file, Message::tr("It cannot be read, or is past the limits of a text file.")));
    return *text;
}

QStringList requirementLinesOf(const Disk& disk, const QString& file) {
    QStringList lines = readWholeText(disk, file).remove(u'\r').remove("\\\n").split(u'\n');
    std::ranges::transform(lines, lines.begin(), withoutComment);
    lines.removeAll(QString());
    return lines;
}

void readRequirementsTxt(const Disk& disk, const QString& file, Program& program) {
    PipLines(disk, program).readFile(file);
}

void readPyproject(const Disk& disk, const QString& file, Program& program) {
    const QString text = readWholeText(disk, file);
    const QJsonValue settings = naming(file, [&] { return parseToml(text); });
    const QJsonValue project = settings[u"project"];
    if (project[u"requires-python"].isString())
        addDemand({file, "python" + project[u"requires-python"].toString()}, program);
    const QJsonArray dependencies = project[u"dependencies"].toArray();
    for (const auto& each : dependencies)
        addDemand({file, each.toString()}, program);
    if (dependencies.isEmpty())
        readPoetry(file, settings[u"tool"][u"poetry"][u"dependencies"].toObject(), program);
}

void readEnvironmentYml(const Disk& disk, const QString& file, Program& program) {
    const QString text = readWholeText(disk, file);
    const YAML::Node settings = naming(file, [&] { return parseYaml(text); });
    const YAML::Node list = settings.IsMap() ? settings["dependencies"] : YAML::Node();
    if (!list.IsDefined() || !list.IsSequence())
        throw InputError(errorIn(
            file, Message::tr("It has no list of dependencies, so it is not an environment for conda.")));
    if (const YAML::Node name = settings["name"]; name.IsDefined() && name.IsScalar())
        program.condaName = QString::fromStdString(name.Scalar());
    readCondaDependencies(disk, file, list, program);
}

} // namespace envscope
