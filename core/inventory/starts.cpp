#include "core/inventory/starts.h"

#include "core/base/ospath.h"

#include <QRegularExpression>

#include <algorithm>

namespace envscope {
namespace {

using ospath::join;

/// Blender keeps its Python three folders below blender.exe.
constexpr int maxHostDistance = 3;

QStringList activationFolders(const Disk& disk, const QString& prefix) {
    QStringList folders{prefix};
    for (const char* toolchain : {"ucrt64", "clang64", "mingw64", "clangarm64"}) {
        if (folders.size() == 1 && disk.isFolder(join(prefix, QString(R"(Library\%1)").arg(toolchain))))
            folders.append(join(prefix, QString(R"(Library\%1\bin)").arg(toolchain)));
    }
    for (const char* folder :
         {R"(Library\mingw-w64\bin)", R"(Library\usr\bin)", R"(Library\bin)", "Scripts", "bin"})
        folders.append(join(prefix, folder));
    return folders;
}

/// Of a package's activation script, only the `set` lines that no condition governs are followed.
void followScript(const Machine& machine, const QString& script, Start& start) {
    static const QRegularExpression assignment(R"re(^@?set\s+"?(\w+)=([^\r\n"]*))re",
                                               QRegularExpression::MultilineOption |
                                                   QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype maxValueLength = 32767;
    for (const auto& match : assignment.globalMatch(machine.disk().readText(script).value_or(QString()))) {
        QStringList parts = match.captured(2).split(u'%');
        for (qsizetype index = 1; index < parts.size(); index += 2)
            parts[index] = variableAt(start, machine, parts[index]);
        start.variables.insert(match.captured(1).toUpper(), parts.join(QString()).left(maxValueLength));
    }
}

Start toggledActivation(const Machine& machine, const Environment& environment) {
    const Disk& disk = machine.disk();
    const QString& prefix = environment.path;
    const QStringList own = activationFolders(disk, prefix);
    if (ospath::same(ospath::clean(machine.variable("CONDA_PREFIX")), prefix)) {
        QStringList path = machine.variable("PATH").split(u';');
        path.removeIf(
            [&](const QString& entry) { return own.contains(ospath::clean(entry), Qt::CaseInsensitive); });
        return {StartKind::NotActivated, {}, {{"PATH", path.join(u';')}, {"CONDA_PREFIX", QString()}}};
    }

    Start start{StartKind::Activated,
                {},
                {{"PATH", own.join(u';') + u';' + machine.variable("PATH")}, {"CONDA_PREFIX", prefix}}};
    const QJsonObject stated = disk.readJson(join(prefix, R"(conda-meta\state)"))
                                   .value_or(QJsonObject())
                                   .value("env_vars")
                                   .toObject();
    for (auto item = stated.begin(); item != stated.end(); ++item)
        start.variables.insert(item.key().toUpper(), item.value().toString());
    for (const QString& script : disk.files(join(prefix, R"(etc\conda\activate.d)"), u"*.bat"))
        followScript(machine, script, start);
    return start;
}

/// A program above the environment that links to a copy of the same Python.
QString findHost(const Disk& disk, const Binaries& binaries, const Environment& environment) {
    const QString dll = ospath::name(environment.pythonDll);
    const auto isPython = [&](const ImportedDll& each) { return ospath::same(each.name, dll); };
    QString folder = ospath::parent(environment.interpreter);
    for (int level = 0; level < maxHostDistance && !dll.isEmpty(); ++level) {
        folder = ospath::parent(folder);
        // With a python.exe, the folder is another Python, such as conda's base.
        if (!disk.isFile(join(folder, dll)) || disk.isFile(join(folder, "python.exe")))
            continue;
        for (const QString& program : disk.files(folder, u"*.exe")) {
            const BinaryPtr binary = binaries.open(program);
            if (binary->image && std::ranges::any_of(binary->image->imports(), isPython))
                return program;
        }
    }
    return {};
}

} // namespace

std::vector<Start> findOtherStarts(const Machine& machine, const Binaries& binaries,
                                   const Environment& environment) {
    std::vector<Start> starts;
    if (environment.baseIsConda && !environment.isVirtual())
        starts.push_back(toggledActivation(machine, environment));
    if (environment.isVirtual())
        return starts;
    if (const QString host = findHost(machine.disk(), binaries, environment); !host.isEmpty())
        starts.push_back({StartKind::Host, host});
    return starts;
}

} // namespace envscope
