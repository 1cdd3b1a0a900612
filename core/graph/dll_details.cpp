#include "core/graph/dll_details.h"

#include "core/binary/demangle.h"
#include "core/binary/provenance.h"
#include "core/rules/evidence.h"

#include <algorithm>

namespace envscope {
namespace {

using wording::Section;

Fault faultAt(const std::vector<ImportResult>& imports, const RequestIndex& index) {
    const ImportResult& import = imports[index.import];
    return {import, import.loads[index.load], import.loads[index.load].requests[index.request]};
}

QString howItWasSettled(const Fault& fault) {
    if (fault.request.kind == RequestKind::Delayed)
        return Text::tr("Delay-loaded by %1: Windows looks for it only at its first use.")
            .arg(fault.importerName());
    switch (fault.request.binding) {
    case Binding::FullPath: return Text::tr("Asked for by its full path.");
    case Binding::ApiSet:
        return Text::tr("Asked for as %1, one of Windows' API sets.").arg(fault.request.name);
    case Binding::AlreadyLoaded:
        return Text::tr("It was already loaded when %1 asked for it.").arg(fault.importerName());
    case Binding::KnownDll: return Text::tr("A known DLL, which always comes from the system folder.");
    case Binding::Assumed: return Text::tr("Part of Windows, and taken as present.");
    default: return Text::tr("Searched for by name, for %1.").arg(fault.importerName());
    }
}

/// What this file lacks, or what it asks for in vain.
Section missingSymbols(const EnvironmentReport& report, const GraphNode& node) {
    Section section{Text::tr("Missing functions")};
    for (const ImportResult& import : report.imports) {
        for (const Load& load : import.loads) {
            for (const Request& request : load.requests) {
                const Fault fault{import, load, request};
                if (!load.doesHarm() || node.path.isEmpty() ||
                    (request.path != node.path && fault.importer() != node.path))
                    continue;
                for (const QString& symbol : request.missingSymbols)
                    section.lines.append(
                        Text::tr("%1, which %2 needs from %3")
                            .arg(readableSymbol(symbol), fault.importerName(), request.name));
            }
        }
    }
    section.lines.removeDuplicates();
    return section;
}

std::vector<Section> assemble(const EnvironmentReport& report, const GraphNode& node, const Fault& fault,
                              const QStringList& facts, const Evidence& evidence) {
    std::vector<Section> sections{{Text::tr("File"), QStringList{node.path} + facts},
                                  {Text::tr("How it is found"), {howItWasSettled(fault)}},
                                  missingSymbols(report, node)};
    sections.front().lines.removeAll(QString());
    std::ranges::move(wording::sectionsOf(evidence), std::back_inserter(sections));
    std::erase_if(sections, [](const Section& section) { return section.lines.isEmpty(); });
    return sections;
}

QStringList provenanceLines(const Binary& file) {
    const QString linker = file.linkerVersion().toString();
    try {
        const Provenance provenance = readProvenance(file.file.bytes);
        QString signer = Text::tr("no embedded signature");
        if (!provenance.signer.isEmpty())
            signer = provenance.signatureMatches
                         ? provenance.signer
                         : Text::tr("%1, but the signature does not match the file").arg(provenance.signer);
        const QString toolset = provenance.linkerBuild == 0
                                    ? Text::tr("linker %1").arg(linker)
                                    : QString("Visual C++ %1.%2").arg(linker).arg(provenance.linkerBuild);
        return {Text::tr("Signer: %1").arg(signer), Text::tr("Toolset: %1").arg(toolset)};
    } catch (const std::exception& error) {
        return {Text::tr("Signer: %1").arg(QString::fromUtf8(error.what())),
                Text::tr("Toolset: linker %1").arg(linker)};
    }
}

QStringList factsOf(const Case& subject, const QString& path) {
    if (path.isEmpty())
        return {};
    const BinaryPtr file = subject.open(path);
    const auto owner = subject.ownerOf(path);
    const QString package =
        Text::tr("Package: %1")
            .arg(owner ? QString(owner->package.name + u' ' + owner->package.version) : Text::tr("none"));
    if (!file->isWhole())
        return {file->problem, package};
    const QString version = file->version().isNull() ? Text::tr("none stated") : file->version().toString();
    return QStringList{Text::tr("Version: %1").arg(version), package,
                       Text::tr("Architecture: %1").arg(nameOf(file->architecture()))} +
           (file->elf ? QStringList() : provenanceLines(*file));
}

} // namespace

std::vector<Section> recordedDetails(const EnvironmentReport& report, const GraphNode& node) {
    if (!node.request)
        return {};
    const Fault fault = faultAt(report.imports, *node.request);
    return assemble(report, node, fault, {}, {.dll = fault.request.name, .tried = fault.request.tried});
}

std::vector<Section> readDetails(const Machine& machine, const Scan& scan, const EnvironmentReport& report,
                                 const GraphNode& node) {
    if (!node.request)
        return {};
    const Binaries binaries(machine.disk());
    const System system(machine, binaries);
    const std::vector<Environment> noneListed;
    const Surroundings surroundings{system, scan.inventory, noneListed};
    const Replay replay{{}, report.startup, report.imports};
    PackageIndex index(machine.disk(), report.environment);
    const Case subject(surroundings, report.environment, replay, index);
    const Fault fault = faultAt(replay.imports, *node.request);

    Evidence evidence = evidenceFor(subject, fault);
    CopiesElsewhere(scan.environments, binaries, machine.disk()).addTo(evidence);
    // The graph shows the chain, and the symbols have a section of their own.
    evidence.chain.clear();
    evidence.missingSymbols.clear();
    return assemble(report, node, fault, factsOf(subject, node.path), evidence);
}

} // namespace envscope
