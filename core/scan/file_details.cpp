#include "core/scan/file_details.h"

#include "core/binary/provenance.h"
#include "core/rules/evidence.h"
#include "core/rules/neighbours.h"
#include "core/scan/finished_case.h"

namespace envscope {
namespace {

Message signerOf(const Provenance& provenance) {
    if (provenance.signer.isEmpty())
        return Message::tr("no embedded signature");
    if (provenance.signatureMatches)
        return Message::verbatim(provenance.signer);
    return Message::tr("%1, but the signature does not match the file").arg(as::text(provenance.signer));
}

Messages provenanceOf(const Binary& file) {
    Message signer;
    Message toolset = Message::tr("linker %1").arg(file.linkerVersion());
    try {
        const Provenance provenance = readProvenance(file.file.bytes);
        signer = signerOf(provenance);
        if (provenance.linkerBuild != 0)
            toolset = Message::tr("Visual C++ %1.%2").arg(file.linkerVersion(), provenance.linkerBuild);
    } catch (const std::exception& error) {
        signer = messageOf(error);
    }
    return {Message::tr("Signer: %1").arg(signer), Message::tr("Toolset: %1").arg(toolset)};
}

Message packageOf(const Case& subject, const QString& path) {
    const auto owner = subject.ownerOf(path);
    if (!owner)
        return Message::tr("Package: none");
    return Message::tr("Package: %1 %2")
        .arg(as::package(owner->package.name), as::version(owner->package.version));
}

Message versionOf(const Binary& file) {
    if (file.version().isNull())
        return Message::tr("Version: none stated");
    return Message::tr("Version: %1").arg(file.version());
}

Messages factsOf(const Case& subject, const QString& path) {
    if (path.isEmpty())
        return {};
    const BinaryPtr file = subject.open(path);
    if (!file->isWhole())
        return {file->problem, packageOf(subject, path)};
    Messages facts{versionOf(*file), packageOf(subject, path),
                   Message::tr("Architecture: %1").arg(as::text(nameOf(file->architecture())))};
    if (file->image)
        facts += provenanceOf(*file);
    return facts;
}

} // namespace

FileDetails readFileDetails(const Machine& machine, const Scan& scan, const EnvironmentReport& report,
                            const RequestIndex& request, const QString& path) {
    return askFinishedCase(machine, scan.inventory, report, [&](const Case& subject, const Replay& replay) {
        Evidence evidence = evidenceFor(subject, faultAt(replay.imports, request));
        const Neighbours neighbours(subject.surroundings(), scan.environments);
        std::ranges::move(neighbours.copiesBeyond(evidence), std::back_inserter(evidence.copies));
        return FileDetails{factsOf(subject, path), evidence};
    });
}

} // namespace envscope
