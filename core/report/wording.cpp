#include "core/report/wording.h"

#include "core/base/demangle.h"
#include "core/base/ospath.h"
#include "core/base/quoting.h"
#include "core/model/names.h"
#include "core/report/text.h"

#include <QDateTime>

namespace envscope::wording {
namespace {

constexpr qsizetype maxSymbolsShown = 5;
constexpr qsizetype maxNameLength = 48;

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

QString realImportOf(const RealRun& run) {
    if (run.import.verdict == Verdict::Loads)
        return Text::tr("Run for real, import %1 works.").arg(run.module);
    return Text::tr("Run for real, import %1 fails.").arg(run.module);
}

QString predictionOf(const RealRun& run) {
    if (run.predicted == Verdict::Unknown)
        return {};
    if (run.differs())
        return Text::tr("The prediction was wrong, and the real result is the one shown.");
    return Text::tr("That is as predicted.");
}

QString gpuOperationOf(const RealRun& run) {
    switch (run.gpu.verdict) {
    case Verdict::Loads: return Text::tr("A small operation on the GPU works.");
    case Verdict::Fails: return Text::tr("A small operation on the GPU fails.");
    default: return {};
    }
}

QString librariesOf(const RealRun& run) {
    if (run.otherCopies.empty() && run.sameLibraries > 0)
        return Text::tr("It loaded %1 of the predicted libraries, and no other copy of any.")
            .arg(run.sameLibraries);
    QStringList sentences;
    for (const RealRun::OtherCopy& copy : run.otherCopies)
        sentences.append(Text::tr("It loaded %1, where %2 was predicted.").arg(copy.loaded, copy.predicted));
    return sentences.join(u' ');
}

QString describe(const SearchFolder& folder) {
    if (folder.path.isEmpty())
        return describe(folder.role);
    return withRemark(folder.path, describe(folder.role));
}

} // namespace

QString withRemark(const QString& text, const QString& remark) {
    if (remark.isEmpty())
        return text;
    return text + " (" + remark + u')';
}

QString versionOf(const QVersionNumber& version) {
    return version.isNull() ? Text::tr("unknown version") : version.toString();
}

QString label(Severity severity) {
    switch (severity) {
    case Severity::Error: return Text::tr("Cause");
    case Severity::Warning: return Text::tr("Warning");
    case Severity::Note: return Text::tr("Note");
    }
    return {};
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
    if (text.size() <= length)
        return text;
    return text.left(length / 2) + u'…' + text.right((length - 1) / 2);
}

QString shortName(const Environment& environment) {
    const QString name = ospath::name(environment.path);
    const QString project = ospath::name(ospath::parent(environment.path));
    const bool isGeneric =
        ospath::matchesAny(name, {u".venv", u"venv", u".env", u"env", u"python", u"python_embed*"});
    if (name.isEmpty())
        return environment.path;
    if (isGeneric && !project.isEmpty())
        return abridged(project + ospath::separatorOf(environment.path) + name, maxNameLength);
    return abridged(name, maxNameLength);
}

QString describe(const Environment& environment) {
    QStringList parts{nameOf(environment.kind)};
    if (!environment.python.isNull())
        parts.append("Python " + environment.python.toString());
    if (environment.architecture == Architecture::X86 || environment.architecture == Architecture::Arm64)
        parts.append(nameOf(environment.architecture));
    if (environment.isFreeThreaded)
        parts.append(Text::tr("free-threaded"));
    if (!environment.partOf.isEmpty())
        parts.append(Text::tr("private to the program in %1").arg(environment.partOf));
    return parts.join(", ");
}

QString outcomeOf(Verdict verdict, int winerror, const QString& dll) {
    if (verdict == Verdict::Loads)
        return Text::tr("loads");
    if (verdict != Verdict::Fails)
        return Text::tr("could not be checked");
    if (winerror == 0)
        return Text::tr("fails");
    return Text::tr("fails with WinError %1 on %2").arg(QString::number(winerror), ospath::name(dll));
}

QString outcomeOf(const ImportResult& import) {
    if (import.verdict == Verdict::Fails && import.isByDesign)
        return Text::tr("fails by design");
    return outcomeOf(import.verdict, import.winerror, import.dll);
}

QString describe(const ImportResult& import) {
    const QString subject = withRemark("import " + import.module, import.version);
    if (import.verdict == Verdict::Unknown)
        return Text::tr("%1 was not checked: %2").arg(subject, import.reason.text());
    QStringList parts{subject + u' ' + outcomeOf(import)};
    for (const OtherStart& other : import.otherStarts)
        parts.append(describe(other.start) + ", it " + outcomeOf(other.verdict, other.winerror, other.dll));
    return parts.join("; ");
}

QString describe(const std::vector<EnvironmentUse>& uses) {
    QStringList names;
    for (const EnvironmentUse& use : uses)
        names.append(withRemark(use.tool, use.name));
    if (names.isEmpty())
        return {};
    return Text::tr("Used by %1").arg(names.join(", "));
}

QString describe(const RealRun& run) {
    if (run.import.verdict == Verdict::Unknown)
        return Text::tr("The real import of %1 gave no answer. %2")
            .arg(run.module, run.import.message.text())
            .trimmed();
    const QStringList sentences{realImportOf(run), predictionOf(run), gpuOperationOf(run),
                                (run.import.message + run.gpu.message).text(), librariesOf(run)};
    return sentences.join(u' ').simplified();
}

QString conditionOf(const Finding& finding) {
    const QString condition = finding.condition.text();
    if (finding.title.text().contains(condition))
        return {};
    return Text::tr("This matters only %1.").arg(condition);
}

QString explanationOf(const Finding& finding) {
    return QString(finding.explanation.text() + u' ' + conditionOf(finding)).trimmed();
}

QString titleOf(const Fix& fix, const Finding& finding) {
    if (&fix == &finding.fixes.front())
        return Text::tr("Fix: %1").arg(fix.title.text());
    return Text::tr("Or: %1").arg(fix.title.text());
}

QString describe(const Notice& notice) {
    return notice.path + ": " + notice.message.text();
}

QStringList packagesOf(const Environment& environment) {
    QStringList lines;
    for (const Package& package : environment.packages) {
        lines.append(package.name + u' ' + package.version);
        if (package.isConda)
            lines.last() += " (conda)";
    }
    return lines;
}

QString factsOf(const Environment& environment) {
    QStringList facts{environment.path, describe(environment), describe(environment.usedBy)};
    facts.removeAll(QString());
    return facts.join("  ·  ");
}

QStringList describe(const std::vector<Probe>& tried) {
    QStringList lines;
    for (const Probe& probe : tried)
        lines.append(describe(probe.folder) + ": " + describe(probe.result));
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

QStringList describe(const WalkReport& search) {
    QStringList lines{Text::tr("Searched %1 folders, to %2 levels below %3")
                          .arg(QString::number(search.foldersListed), QString::number(search.depthLimit),
                               search.roots.join(", "))};
    for (const WalkStop& stop : search.stops)
        lines.append(Text::tr("Left out %1 (%2), such as %3")
                         .arg(QString::number(stop.count), describe(stop.reason), stop.examples.value(0)));
    return lines;
}

QString howToApply(const Fix& fix, const EnvironmentReport& report, Os os, const QStringList& more) {
    QStringList words{"envscope-cli", "fix", fix.id};
    if (!report.environment.path.isEmpty())
        words << "--env" << report.environment.path;
    if (!report.askedModules.isEmpty() && !report.ofProgram.program)
        words << "--import" << report.askedModules.join(u',');
    if (!report.host.isEmpty())
        words << "--host" << report.host;
    // A machine folder's own path tells which shell it is typed into.
    const bool isForSh = more.contains("--machine")
                             ? more.value(more.indexOf("--machine") + 1).startsWith(u'/')
                             : os.isLinux();
    return Text::tr("To apply it: %1").arg(Commands{{words + more}, {}, isForSh}.lines().first());
}

} // namespace envscope::wording
