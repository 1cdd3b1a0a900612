#include "core/inventory/editors.h"

#include "core/base/message.h"
#include "core/base/ospath.h"
#include "core/inventory/commented_json.h"
#include "core/inventory/environment_reader.h"
#include "core/inventory/module_path.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QUrl>
#include <QXmlStreamReader>

#include <algorithm>

namespace envscope {
namespace {

using ospath::join;

QString folderAt(const Disk& disk, const QUrl& url) {
    if (!url.isLocalFile() || !url.host().isEmpty())
        return {};
    // An address has a slash before a drive's letter.
    return disk.folder(disk.os().isLinux() ? url.path() : url.path().mid(1));
}

QString spyderFolder(const Machine& machine) {
    if (machine.os().isLinux())
        return machine.below("XDG_CONFIG_HOME", "spyder-py3/config");
    return machine.below("USERPROFILE", R"(.spyder-py3\config)");
}

struct Collector {
    const Machine& machine;
    const Disk& disk = machine.disk();
    std::vector<InterpreterChoice> found;

    void add(const QString& interpreter, const EnvironmentUse& use) {
        if (const QString environment = environmentAround(disk, interpreter); !environment.isEmpty())
            found.push_back({environment, use});
    }

    /// A kernel whose program is a bare `python` runs in the environment that holds it.
    void addKernels(const QString& dataFolder, const QString& holder = {}) {
        for (const QString& kernel : disk.folders(join(dataFolder, "kernels"))) {
            const QString file = join(kernel, "kernel.json");
            const QJsonObject spec = disk.readJson(file).value_or(QJsonObject());
            const QString program = spec["argv"].toArray().at(0).toString();
            add(ospath::matches(program, u"python*") ? holder : program,
                {"Jupyter", spec["display_name"].toString(ospath::name(kernel)), file});
        }
    }

    void addVsCodeSettings(const QString& file, const QString& project, const QString& tool = "VS Code") {
        static const QRegularExpression variable(R"(\$\{env:(\w+)\})");
        const QJsonObject settings = readCommentedJson(disk, file);
        QString path =
            settings["python.defaultInterpreterPath"].toString(settings["python.pythonPath"].toString());
        if (path.isEmpty())
            return;
        path.replace("${workspaceFolder}", project).replace("${userHome}", "%USERPROFILE%");
        add(join(project, machine.expand(path.replace(variable, R"(%\1%)"))),
            {tool, ospath::name(project), disk.file(file)});
    }

    void addVsCode(const QString& userFolder, const QString& tool) {
        addVsCodeSettings(join(userFolder, "settings.json"), {}, tool);
        for (const QString& workspace : disk.folders(join(userFolder, "workspaceStorage"))) {
            const QUrl url(disk.readJson(join(workspace, "workspace.json"))
                               .value_or(QJsonObject())
                               .value("folder")
                               .toString());
            const QString project = folderAt(disk, url);
            addVsCodeSettings(join(project, R"(.vscode\settings.json)"), project, tool);
        }
    }

    /// Spyder keeps whether to use another Python in one file, and which in another.
    void addSpyder(const QString& folder) {
        static const QRegularExpression section(R"(^\[main_interpreter\]\s*\n((?:[^\[].*\n?)*))",
                                                QRegularExpression::MultilineOption);
        static const QRegularExpression isCustom(R"(^custom\s*=\s*True)",
                                                 QRegularExpression::MultilineOption);
        static const QRegularExpression program(R"(^custom_interpreter[ \t]*=[ \t]*(\S.*?)\s*$)",
                                                QRegularExpression::MultilineOption);
        QString settings;
        for (const char* name : {"spyder.ini", "transient.ini"}) {
            if (const auto text = disk.readText(join(folder, name)))
                settings += section.match(*text).captured(1) + u'\n';
        }
        if (!settings.isEmpty() && settings.contains(isCustom))
            add(program.match(settings).captured(1), {"Spyder", {}, disk.file(join(folder, "spyder.ini"))});
    }

    void addPyCharm(const QString& file) {
        const std::optional<QString> text = disk.readText(file);
        QXmlStreamReader xml(text.value_or(QString()));
        QString name;
        while (text && !xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            QString value = xml.attributes().value("value").toString();
            if (xml.name() == u"name")
                name = value;
            else if (xml.name() == u"homePath")
                add(value.replace("$USER_HOME$", machine.variable("USERPROFILE")), {"PyCharm", name, file});
        }
        if (text && xml.hasError())
            disk.notices().add(file, Message::tr("It is not valid XML: %1").arg(as::text(xml.errorString())));
    }
};

} // namespace

QStringList jupyterFolders(const Machine& machine) {
    QStringList folders{machine.variable("JUPYTER_DATA_DIR"), machine.below("APPDATA", "jupyter"),
                        join(userBaseOf(machine), "share/jupyter"), machine.below("ProgramData", "jupyter")};
    if (machine.os().isLinux())
        folders << "/usr/local/share/jupyter" << "/usr/share/jupyter";
    return ospath::unique(ospath::splitList(machine.variable("JUPYTER_PATH")) + folders);
}

std::vector<InterpreterChoice> findInterpreterChoices(const Machine& machine) {
    Collector collector{machine};
    for (const QString& folder : jupyterFolders(machine))
        collector.addKernels(folder);
    collector.addSpyder(spyderFolder(machine));
    // Each fork of VS Code names the folder of its settings after itself.
    for (const QString product : {"Code", "Code - Insiders", "Cursor", "VSCodium", "Windsurf"})
        collector.addVsCode(machine.below(machine.os().settingsVariable(), product + "/User"),
                            product.startsWith(u"Code") ? "VS Code" : product);
    for (const QString& release :
         machine.disk().folders(machine.below(machine.os().settingsVariable(), "JetBrains"), u"PyCharm*"))
        collector.addPyCharm(join(release, R"(options\jdk.table.xml)"));
    return collector.found;
}

std::optional<InterpreterChoice> choiceOfProject(const Machine& machine, const QString& project,
                                                 const std::vector<InterpreterChoice>& choices) {
    Collector collector{machine};
    collector.addVsCodeSettings(join(project, R"(.vscode\settings.json)"), project);
    if (!collector.found.empty())
        return collector.found.front();
    QXmlStreamReader xml(machine.disk().readText(join(project, R"(.idea\misc.xml)")).value_or(QString()));
    while (!xml.atEnd()) {
        const QString name = xml.readNext() == QXmlStreamReader::StartElement
                                 ? xml.attributes().value("project-jdk-name").toString()
                                 : QString();
        for (const InterpreterChoice& choice : choices) {
            if (!name.isEmpty() && choice.use.tool == u"PyCharm" && choice.use.name == name)
                return choice;
        }
    }
    return std::nullopt;
}

std::vector<EnvironmentUse> usesOf(const Machine& machine, const Environment& environment,
                                   const std::vector<InterpreterChoice>& choices) {
    Collector collector{.machine = machine, .found = choices};
    collector.addKernels(join(environment.path, R"(share\jupyter)"), environment.path);
    const QString project = ospath::parent(environment.path);
    collector.addVsCodeSettings(join(project, R"(.vscode\settings.json)"), project);

    std::vector<EnvironmentUse> uses;
    for (const InterpreterChoice& choice : collector.found) {
        const auto isSame = [&](const EnvironmentUse& use) {
            return use.tool == choice.use.tool && use.name == choice.use.name;
        };
        if (ospath::same(choice.environment, environment.path) && std::ranges::none_of(uses, isSame))
            uses.push_back(choice.use);
    }
    return uses;
}

} // namespace envscope
