#include "core/inventory/programs/programs.h"

#include "core/base/ospath.h"
#include "core/inventory/programs/notebook.h"
#include "core/inventory/programs/requirement_lists.h"
#include "core/knowledge/tables.h"
#include "core/python/outline/outline.h"

#include <QJsonArray>

#include <algorithm>

namespace envscope {
namespace {

using ospath::child;
using ospath::join;

constexpr size_t maxScripts = 2000;

const QStringList listNames{"pyproject.toml", "requirements.txt", "environment.yml", "environment.yaml"};
const QStringList entryNames{"main.py", "app.py", "run.py", "manage.py", "__main__.py"};

void readList(const Disk& disk, const QString& file, Program& program) {
    if (ospath::matches(file, u"*.toml"))
        readPyproject(disk, file, program);
    else if (ospath::matchesAny(file, {u"*.yml", u"*.yaml"}))
        readEnvironmentYml(disk, file, program);
    else
        readRequirementsTxt(disk, file, program);
}

/// A list beside some code names the packages of its modules. Whatever is wrong with the list itself is a
/// notice.
void addHints(const Disk& disk, const QString& folder, Program& program) {
    const QString file = disk.file(child(folder, "requirements.txt"));
    Program hints;
    try {
        if (!file.isEmpty())
            readRequirementsTxt(disk, file, hints);
    } catch (const InputError& error) {
        disk.notices().add(file, error.message());
    }
    for (Demand& demand : hints.demands) {
        demand.isHint = true;
        program.demands.push_back(std::move(demand));
    }
}

void addScript(const Disk& disk, const QString& file, Program& program) {
    const IoResult<MappedFile> mapped = disk.map(file);
    if (!mapped.value)
        throw InputError(errorIn(file, mapped.error.describe()));
    if (mapped.value->bytes.size() > Outline::maxBytes)
        throw InputError(errorIn(
            file,
            Message::tr("It is over %1 MB, the limit for a source file.").arg(Outline::maxBytes >> 20)));
    const QByteArray code = mapped.value->bytes.toByteArray();
    program.scripts.push_back({ospath::name(file), file, {{1, code}}, ospath::parent(file)});
    if (code.startsWith("#!"))
        program.shebang = QString::fromUtf8(code.mid(2, code.indexOf('\n') - 2)).trimmed();
}

/// Each name of the pattern may have one `*`.
QStringList filesLike(const Disk& disk, const QString& folder, const QString& pattern) {
    if (!pattern.contains(u'/'))
        return disk.files(folder, pattern);
    QStringList files;
    for (const QString& inner : disk.folders(folder, pattern.section(u'/', 0, 0)))
        files += filesLike(disk, inner, pattern.section(u'/', 1));
    return files;
}

void addPlugins(const Disk& disk, const QString& home, const QJsonObject& kind, const QStringList& disabled,
                Program& program) {
    for (const QString& pattern : toStrings(kind["files"])) {
        for (const QString& file : filesLike(disk, home, pattern)) {
            const QString name = file.mid(home.size() + 1).section(ospath::separatorOf(home), 0, 0);
            if (disabled.contains(name) || ospath::matches(name, kind["disabled"].toString()) ||
                program.scripts.size() == maxScripts)
                continue;
            const QString root = child(home, name);
            if (program.scripts.back().name != name)
                addHints(disk, root, program);
            program.scripts.push_back({.name = name,
                                       .file = file,
                                       .folder = kind["on_path"].toBool() ? root : QString(),
                                       .isPlugin = true});
        }
    }
}

struct Application {
    QJsonObject row;
    QString root;
};

std::optional<Application> applicationIn(const Disk& disk, const QString& folder) {
    for (const QJsonObject& row : verifiedRows(readTable("applications").value("applications"))) {
        for (const QString& inner : toStrings(row["within"])) {
            const QString root = disk.folder(join(folder, inner));
            const auto isThere = [&](const QString& mark) {
                return disk.locate(child(root, mark)).value.has_value();
            };
            if (!root.isEmpty() && std::ranges::all_of(toStrings(row["marks"]), isThere))
                return Application{row, root};
        }
    }
    return std::nullopt;
}

Program readApplication(const Disk& disk, const Application& application) {
    const auto& [row, root] = application;
    Program program{.application = row["name"].toString()};
    for (const QString& python : toStrings(row["pythons"]))
        program.ownPythons.append(join(root, python));
    addScript(disk, disk.file(child(root, row["entry"].toString())), program);
    addHints(disk, root, program);
    QStringList disabled;
    if (const QJsonValue setting = row["disabled_in"]; setting.isObject())
        disabled = toStrings(disk.readJson(child(root, setting[u"file"].toString()))
                                 .value_or(QJsonObject())
                                 .value(setting[u"key"].toString()));
    for (const QJsonObject& kind : verifiedRows(row["plugins"]))
        addPlugins(disk, disk.folder(child(root, kind["folder"].toString())), kind, disabled, program);
    return program;
}

QStringList filesAmong(const Disk& disk, const QString& folder, const QStringList& names) {
    QStringList files;
    for (const QString& name : names)
        files.append(disk.file(child(folder, name)));
    return ospath::unique(files);
}

Program readFolder(const Disk& disk, const QString& folder) {
    if (const std::optional<Application> application = applicationIn(disk, folder))
        return readApplication(disk, *application);
    if (!isProjectFolder(disk, folder))
        throw InputError(errorIn(folder, Message::tr("It has none of %1. Name the file to check.")
                                             .arg(as::text((listNames + entryNames).join(", ")))));
    Program program;
    // Several lists are ways to one end, so the first that asks for a package speaks.
    for (const QString& file : filesAmong(disk, folder, listNames)) {
        if (std::ranges::all_of(program.demands,
                                [](const Demand& each) { return each.spec.startsWith(u"python>"); }))
            readList(disk, file, program);
    }
    if (const QStringList entries = filesAmong(disk, folder, entryNames); !entries.isEmpty())
        addScript(disk, entries.first(), program);
    return program;
}

Program readFile(const Disk& disk, const QString& file) {
    const QString folder = ospath::parent(file);
    if (const auto application = applicationIn(disk, folder);
        application && ospath::same(file, child(application->root, application->row["entry"].toString())))
        return readApplication(disk, *application);
    Program program;
    if (ospath::matches(file, u"*.ipynb")) {
        const QString text = readWholeText(disk, file);
        program = naming(file, [&] { return readNotebook(file, text); });
    } else if (ospath::matchesAny(file, {u"*.py", u"*.pyw"}) || !ospath::name(file).contains(u'.')) {
        addScript(disk, file, program);
    } else if (isProgramFileName(file)) {
        readList(disk, file, program);
        return program;
    } else {
        throw InputError(
            errorIn(file, Message::tr("It is not a script, a notebook or a list of requirements.")));
    }
    addHints(disk, folder, program);
    return program;
}

} // namespace

bool isProgramFileName(const QString& path) {
    return ospath::matchesAny(
        path, {u"*.py", u"*.pyw", u"*.ipynb", u"*.txt", u"*.in", u"*.toml", u"*.yml", u"*.yaml"});
}

bool isProjectFolder(const Disk& disk, const QString& folder) {
    return !filesAmong(disk, folder, listNames + entryNames).isEmpty() || applicationIn(disk, folder);
}

Program readProgram(const Disk& disk, const QString& path) {
    const IoResult<Disk::Node> node = disk.locate(path);
    if (!node.value)
        throw InputError(errorIn(path, node.error.describe()));
    Program program =
        node.value->entry.isFolder ? readFolder(disk, node.value->path) : readFile(disk, node.value->path);
    program.path = node.value->path;
    return program;
}

} // namespace envscope
