#include "core/report/wording.h"

#include "core/base/demangle.h"
#include "core/base/ospath.h"
#include "core/base/quoting.h"
#include "core/base/text.h"
#include "core/model/names.h"

#include <QDateTime>

#include <algorithm>

namespace envscope::wording {
namespace {

constexpr qsizetype maxSymbolsShown = 5;

QString describe(FolderRole role) {
    switch (role) {
    case FolderRole::Own: return Text::tr("the loaded file's folder");
    case FolderRole::Application: return Text::tr("python.exe's folder");
    case FolderRole::Added: return Text::tr("added by code");
    case FolderRole::DllDirectory: return Text::tr("set by code");
    case FolderRole::Package: return Text::tr("the Store package");
    case FolderRole::System: return Text::tr("system folder");
    case FolderRole::Windows: return Text::tr("Windows folder");
    case FolderRole::Current: return Text::tr("the current folder");
    case FolderRole::Path: return Text::tr("on PATH");
    case FolderRole::Rpath: return "DT_RPATH";
    case FolderRole::LibraryPath: return Text::tr("on LD_LIBRARY_PATH");
    case FolderRole::Runpath: return "DT_RUNPATH";
    case FolderRole::Cache: return "ld.so.cache";
    }
    return {};
}

QString describe(ProbeResult result) {
    switch (result) {
    case ProbeResult::Absent: return Text::tr("not there");
    case ProbeResult::Chosen: return Text::tr("found, and used");
    case ProbeResult::WrongArchitecture: return Text::tr("skipped, built for another processor");
    case ProbeResult::Damaged: return Text::tr("found, but damaged");
    case ProbeResult::NotChecked: return Text::tr("not checked");
    }
    return {};
}

QString describe(LossReason reason) {
    switch (reason) {
    case LossReason::Later: return Text::tr("another copy comes first");
    case LossReason::NotSearched: return Text::tr("its folder is not searched");
    case LossReason::WrongArchitecture: return Text::tr("built for another processor");
    case LossReason::Damaged: return Text::tr("damaged or unreadable");
    case LossReason::LacksSymbols: return Text::tr("it lacks needed functions");
    case LossReason::OtherEnvironment: return Text::tr("it belongs to another environment");
    }
    return {};
}

QString describe(StopReason reason) {
    switch (reason) {
    case StopReason::Depth: return Text::tr("too deep");
    case StopReason::FolderLimit: return Text::tr("too many folders");
    case StopReason::TimeLimit: return Text::tr("out of time");
    case StopReason::Cancelled: return Text::tr("cancelled");
    case StopReason::Unreadable: return Text::tr("unreadable");
    case StopReason::LinkLoop: return Text::tr("link loop");
    case StopReason::Network: return Text::tr("on the network");
    case StopReason::Placeholder: return Text::tr("in the cloud");
    }
    return {};
}

QString describe(const Start& start) {
    if (start.kind == StartKind::Host)
        return Text::tr("inside %1").arg(ospath::name(start.host));
    return start.kind == StartKind::Activated ? Text::tr("activated") : Text::tr("not activated");
}

QString versionOf(const QVersionNumber& version) {
    return version.isNull() ? Text::tr("unknown version") : version.toString();
}

/// One row for the runtime DLLs of one version in one folder.
std::vector<InventoryRow> runtimeRows(const std::vector<MsvcRuntime>& runtimes) {
    std::vector<std::pair<InventoryRow, QStringList>> groups;
    for (const MsvcRuntime& runtime : runtimes) {
        const InventoryRow row{versionOf(runtime.version) + u' ' + nameOf(runtime.architecture),
                               ospath::parent(runtime.path)};
        const auto known = std::ranges::find_if(groups, [&](const auto& group) {
            return group.first.what == row.what && group.first.where == row.where;
        });
        (known == groups.end() ? groups.emplace_back(row, QStringList()) : *known)
            .second.append(runtime.path);
    }
    std::vector<InventoryRow> rows;
    rows.reserve(groups.size());
    for (const auto& [row, paths] : groups) {
        const QString more = Text::tr("%1 and %2 more").arg(paths.first(), QString::number(paths.size() - 1));
        rows.push_back({row.what, paths.size() == 1 ? paths.first() : more, paths.first()});
    }
    return rows;
}

std::vector<InventoryRow> wslRows(const std::vector<WslDistribution>& distributions) {
    std::vector<InventoryRow> rows{
        {Text::tr("Install EnvScope in one, run this there, and open the file here"),
         "envscope-cli scan --output scan.json"}};
    for (const WslDistribution& each : distributions)
        rows.push_back(
            {each.name, each.version == 1 ? Text::tr("WSL 1, which cannot use a GPU") : Text::tr("WSL 2")});
    return rows;
}

std::vector<InventoryRow> nvidiaRows(const Inventory& inventory) {
    if (!inventory.nvidia)
        return inventory.hasNvidiaCard
                   ? std::vector<InventoryRow>{{Text::tr("An NVIDIA card"), Text::tr("no driver")}}
                   : std::vector<InventoryRow>{};
    const NvidiaDriver& driver = *inventory.nvidia;
    const QString secondHand = inventory.os.isLinux() ? Text::tr("Driver %1, as the kernel says")
                                                      : Text::tr("Driver %1, as the registry says");
    const QString title = driver.source == u"nvml" ? Text::tr("Driver %1") : secondHand;
    std::vector<InventoryRow> rows{
        {title.arg(driver.version).simplified(), inventory.driverDll, inventory.driverDll}};
    for (const Gpu& gpu : driver.gpus) {
        QStringList details;
        if (!gpu.computeCapability.isEmpty())
            details.append(Text::tr("compute capability %1").arg(gpu.computeCapability));
        if (gpu.memoryMib > 0)
            details.append(Text::tr("%1 MiB").arg(gpu.memoryMib));
        if (gpu.usedMemoryMib > 0)
            details.append(Text::tr("%1 MiB in use").arg(gpu.usedMemoryMib));
        rows.push_back({gpu.name, details.join(", ")});
    }
    return rows;
}

} // namespace

Status statusOf(const EnvironmentReport& report) {
    if (report.isBroken())
        return Status::Broken;
    if (report.has(Severity::Warning) || report.has(Verdict::Fails))
        return Status::Warning;
    if (report.has(Verdict::Unknown))
        return Status::NotChecked;
    return report.imports.empty() ? Status::NoFramework : Status::Fine;
}

QString label(Status status) {
    switch (status) {
    case Status::Broken: return Text::tr("Broken");
    case Status::Warning: return Text::tr("Warning");
    case Status::NotChecked: return Text::tr("Not checked");
    case Status::Fine: return Text::tr("OK");
    case Status::NoFramework: return Text::tr("No framework");
    }
    return {};
}

QString label(Severity severity) {
    if (severity == Severity::Error)
        return Text::tr("Cause");
    return severity == Severity::Warning ? Text::tr("Warning") : Text::tr("Note");
}

QString headline(const Scan& scan) {
    const auto count = [&](Status status) { return std::ranges::count(scan.environments, status, statusOf); };
    const auto total = std::ssize(scan.environments);
    const auto broken = count(Status::Broken);
    QStringList sentences;
    if (scan.wasCancelled)
        sentences.append(Text::tr("The scan was cancelled, so this may not be all."));
    if (total == 0)
        sentences.append(Text::tr("No Python environment was found."));
    else if (total == 1)
        sentences.append(broken == 1 ? Text::tr("This Python environment is broken.")
                                     : Text::tr("No error was found in this Python environment."));
    else if (broken == 0)
        sentences.append(Text::tr("No error was found in %1 Python environments.").arg(total));
    else
        sentences.append((broken == 1 ? Text::tr("%1 of %2 Python environments is broken.")
                                      : Text::tr("%1 of %2 Python environments are broken."))
                             .arg(broken)
                             .arg(total));
    if (const auto warned = count(Status::Warning); warned > 0)
        sentences.append(
            (warned == 1 ? Text::tr("%1 has a warning.") : Text::tr("%1 have warnings.")).arg(warned));
    if (std::ranges::find(scan.findings, Severity::Warning, &Finding::severity) != scan.findings.end())
        sentences.append(Text::tr("A setting of the computer needs a look."));
    if (const auto unchecked = count(Status::NotChecked); unchecked > 0)
        sentences.append(Text::tr("%1 could not be fully checked.").arg(unchecked));
    return sentences.join(u' ');
}

QString originOf(const Scan& scan) {
    const SavedAs as = scan.saved.value_or(SavedAs());
    QStringList sentences;
    if (const QDateTime time = QDateTime::fromString(scan.time, Qt::ISODate); time.isValid())
        sentences.append(Text::tr("Scanned on %1 UTC.").arg(time.toUTC().toString("yyyy-MM-dd hh:mm")));
    if (!scan.machineLabel.isEmpty())
        sentences.append(Text::tr("Machine: %1.").arg(scan.machineLabel));
    if (!as.release.isEmpty())
        sentences.append(Text::tr("Saved by EnvScope %1.").arg(as.release));
    if (as.isRedacted)
        sentences.append(Text::tr("Private names are replaced."));
    return sentences.join(u' ');
}

QString abridged(const QString& text, qsizetype length) {
    return text.size() <= length ? text
                                 : QString(text.left(length / 2) + u'…' + text.right((length - 1) / 2));
}

QString shortName(const Environment& environment) {
    const QString name = ospath::name(environment.path);
    const QString project = ospath::name(ospath::parent(environment.path));
    const bool isGeneric =
        ospath::matchesAny(name, {u".venv", u"venv", u".env", u"env", u"python", u"python_embed*"});
    if (name.isEmpty())
        return environment.path;
    return abridged(isGeneric && !project.isEmpty()
                        ? QString(project + ospath::separatorOf(environment.path) + name)
                        : name,
                    48);
}

QString describe(const Environment& environment) {
    QStringList parts{nameOf(environment.kind)};
    if (!environment.python.isNull())
        parts.append("Python " + environment.python.toString());
    if (environment.architecture == Architecture::X86 || environment.architecture == Architecture::Arm64)
        parts.append(nameOf(environment.architecture));
    return parts.join(", ");
}

QString outcomeOf(Verdict verdict, int winerror, const QString& dll) {
    if (verdict != Verdict::Fails)
        return verdict == Verdict::Loads ? Text::tr("loads") : Text::tr("could not be checked");
    return winerror == 0
               ? Text::tr("fails")
               : Text::tr("fails with WinError %1 on %2").arg(QString::number(winerror), ospath::name(dll));
}

QString describe(const ImportResult& import) {
    const QString subject = "import " + import.module +
                            (import.version.isEmpty() ? QString() : QString(" (" + import.version + u')'));
    if (import.verdict == Verdict::Unknown)
        return Text::tr("%1 was not checked: %2").arg(subject, import.reason.text());
    QStringList parts{subject + u' ' + outcomeOf(import.verdict, import.winerror, import.dll)};
    for (const OtherStart& other : import.otherStarts)
        parts.append(describe(other.start) + ", it " + outcomeOf(other.verdict, other.winerror, other.dll));
    return parts.join("; ");
}

QString describe(const std::vector<EnvironmentUse>& uses) {
    QStringList names;
    for (const EnvironmentUse& use : uses)
        names.append(use.name.isEmpty() ? use.tool : QString("%1 (%2)").arg(use.tool, use.name));
    return names.isEmpty() ? QString() : Text::tr("Used by %1").arg(names.join(", "));
}

QString describe(const RealRun& run) {
    if (run.import.verdict == Verdict::Unknown)
        return Text::tr("The real import of %1 gave no answer. %2")
            .arg(run.module, run.import.message.text())
            .trimmed();
    QStringList sentences{(run.import.verdict == Verdict::Loads ? Text::tr("Run for real, import %1 works.")
                                                                : Text::tr("Run for real, import %1 fails."))
                              .arg(run.module)};
    if (run.predicted != Verdict::Unknown)
        sentences.append(run.differs()
                             ? Text::tr("The prediction was wrong, and the real result is the one shown.")
                             : Text::tr("That is as predicted."));
    if (run.gpu.verdict != Verdict::Unknown)
        sentences.append(run.gpu.verdict == Verdict::Loads ? Text::tr("A small operation on the GPU works.")
                                                           : Text::tr("A small operation on the GPU fails."));
    sentences << run.import.message.text() << run.gpu.message.text();
    return sentences.join(u' ').simplified();
}

QString conditionOf(const Finding& finding) {
    return finding.title.text().contains(finding.condition.text())
               ? QString()
               : Text::tr("This matters only %1.").arg(finding.condition.text());
}

QString factsOf(const Environment& environment) {
    QStringList facts{environment.path, describe(environment), describe(environment.usedBy)};
    facts.removeAll(QString());
    return facts.join("  ·  ");
}

QString usualCausesTitle(int winerror) {
    return winerror == 0 ? Text::tr("The usual causes of a failed DLL load")
                         : Text::tr("The usual causes of WinError %1").arg(winerror);
}

QStringList describe(const std::vector<Probe>& tried) {
    QStringList lines;
    for (const Probe& probe : tried) {
        const QString role = describe(probe.folder.role);
        const QString folder =
            probe.folder.path.isEmpty() ? role : QString("%1 (%2)").arg(probe.folder.path, role);
        lines.append(folder + ": " + describe(probe.result));
    }
    return lines;
}

std::vector<Section> sectionsOf(const Evidence& evidence) {
    Section chain{Text::tr("Import chain")};
    QStringList names;
    for (const QString& link : evidence.chain)
        names.append(ospath::name(link));
    if (names.size() > 1)
        chain.lines.append(names.join(" -> "));

    const Section tried{Text::tr("Folders tried for %1, in order").arg(evidence.dll),
                        describe(evidence.tried)};
    const Section retried{Text::tr("Then again, with PATH"), describe(evidence.retried)};

    Section copies{Text::tr("Other copies")};
    for (const Copy& copy : evidence.copies)
        copies.lines.append(
            QString("%1 (%2): %3").arg(copy.path, versionOf(copy.version), describe(copy.reason)));

    Section symbols{Text::tr("Missing functions")};
    for (const QString& symbol : evidence.missingSymbols.mid(0, maxSymbolsShown))
        symbols.lines.append(readableSymbol(symbol));
    if (evidence.missingSymbols.size() > maxSymbolsShown)
        symbols.lines.append(Text::tr("and %1 more").arg(evidence.missingSymbols.size() - maxSymbolsShown));

    std::vector<Section> sections{chain,  tried,   retried,
                                  copies, symbols, {Text::tr("Other facts"), textsOf(evidence.facts)}};
    std::erase_if(sections, [](const Section& section) { return section.lines.isEmpty(); });
    return sections;
}

QStringList stepsOf(const Fix& fix) {
    QStringList steps;
    if (const auto* aside = fix.actionAs<SetAside>())
        steps = aside->paths;
    steps << fix.detail.text() << fix.commands.lines() << fix.url();
    steps.removeAll(QString());
    return steps;
}

std::vector<InventoryGroup> groupsOf(const Inventory& inventory) {
    InventoryGroup toolkits{Text::tr("CUDA toolkits")};
    for (const CudaToolkit& toolkit : inventory.cudaToolkits)
        toolkits.rows.push_back({versionOf(toolkit.version), toolkit.path, toolkit.path});
    InventoryGroup cudnn{Text::tr("cuDNN")};
    for (const Cudnn& copy : inventory.cudnn)
        cudnn.rows.push_back(
            {versionOf(copy.version) + " (" + nameOf(copy.source) + u')', copy.path, copy.path});
    InventoryGroup redistributables{Text::tr("Visual C++ redistributables")};
    for (const MsvcRedistributable& each : inventory.msvcRedistributables)
        redistributables.rows.push_back(
            {versionOf(each.version) + u' ' + each.architecture, Text::tr("as the registry says")});
    InventoryGroup toolsets{Text::tr("Visual C++ compilers")};
    for (const MsvcToolset& toolset : inventory.msvcToolsets)
        toolsets.rows.push_back({versionOf(toolset.version), toolset.path, toolset.path});
    std::vector<InventoryGroup> groups{
        {Text::tr("NVIDIA driver and GPUs"), nvidiaRows(inventory)}, toolkits, cudnn};
    if (!inventory.os.isLinux())
        groups.insert(groups.end(),
                      {redistributables,
                       {Text::tr("Visual C++ runtime DLLs"), runtimeRows(inventory.msvcRuntimes)},
                       toolsets});
    if (!inventory.wsl.empty())
        groups.push_back(
            {Text::tr("WSL distributions, which are not scanned from here"), wslRows(inventory.wsl)});
    return groups;
}

QStringList describe(const WalkReport& search) {
    QStringList lines{Text::tr("Searched %1 folders, to %2 levels below %3")
                          .arg(QString::number(search.foldersListed), QString::number(search.depthLimit),
                               search.roots.join(", "))};
    for (const WalkStop& stop : search.stops)
        lines.append(Text::tr("Left out %1 (%2), such as %3")
                         .arg(QString::number(stop.count), describe(stop.reason), stop.examples.value(0)));
    return lines;
}

} // namespace envscope::wording
