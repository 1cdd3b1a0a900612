#include "core/report/graph/dll_details.h"

#include "core/base/demangle.h"
#include "core/report/import_wording.h"
#include "core/report/text.h"

#include <algorithm>

namespace envscope {
namespace {

using wording::Section;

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

std::vector<Section> codeDetails(const EnvironmentReport& report, const GraphNode& node) {
    const auto import = std::ranges::find(report.imports, Verdict::Fails, &ImportResult::verdict);
    if (node.origin == NodeOrigin::Start || import == report.imports.end())
        return {};
    return {{Text::tr("File"), {node.pathOrName()}},
            {Text::tr("What Python would raise"), wording::tracebackOf(import->traceback, import->message)}};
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

} // namespace

std::vector<Section> recordedDetails(const EnvironmentReport& report, const GraphNode& node) {
    if (!node.request)
        return codeDetails(report, node);
    const Fault fault = faultAt(report.imports, *node.request);
    return assemble(report, node, fault, {}, {.dll = fault.request.name, .tried = fault.request.tried});
}

std::vector<Section> detailsOf(const EnvironmentReport& report, const GraphNode& node,
                               const FileDetails& details) {
    if (!node.request)
        return codeDetails(report, node);
    Evidence evidence = details.evidence;
    // The graph shows the chain, and the symbols have a section of their own.
    evidence.chain.clear();
    evidence.missingSymbols.clear();
    return assemble(report, node, faultAt(report.imports, *node.request), textsOf(details.facts), evidence);
}

} // namespace envscope
