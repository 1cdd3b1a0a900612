#include "core/base/ospath.h"
#include "core/rules/evidence.h"
#include "core/rules/rule.h"

namespace envscope {
namespace {

/// The number of workers that YOLO and many tutorials start by default.
constexpr qint64 usualWorkers = 8;
/// Below this, a worker's own data outweighs its DLLs, and the files cannot say how large that is.
constexpr qint64 notableMib = 200;
/// What Windows and the user's other programs commit.
constexpr qint64 reservedMib = 4096;

/// The most that the page files can grow to; nothing if Windows manages one, or the setting is not known.
std::optional<qint64> pageFileCapMib(const Machine& machine) {
    const QVariant stated = machine.registryValue(
        R"(HKLM\SYSTEM\CurrentControlSet\Control\Session Manager\Memory Management)", "PagingFiles");
    if (!stated.isValid())
        return std::nullopt;
    qint64 total = 0;
    for (const QString& line : stated.toStringList()) {
        const QStringList words = line.split(u' ', Qt::SkipEmptyParts);
        const qint64 most = words.size() >= 3 ? words.last().toUInt() : 0;
        if (!words.isEmpty() && most == 0)
            return std::nullopt;
        total += most;
    }
    return total;
}

/// What one process commits for its DLLs, but for Windows' own.
qint64 committedMib(const Case& subject, const std::vector<const ImportResult*>& process) {
    quint64 bytes = 0;
    for (const QString& file : loadedFiles(process, [](const QString&) { return true; })) {
        if (ospath::same(ospath::parent(file), subject.systemFolder()))
            continue;
        if (const BinaryPtr binary = subject.open(file); binary->image)
            bytes += binary->image->writableBytes();
    }
    return static_cast<qint64>(bytes >> 20U);
}

Message titleFor(qint64 capMib) {
    if (capMib == 0)
        return Message::tr("The page file is off");
    return Message::tr("The page file is capped at %1 MB").arg(capMib);
}

Message roomFor(qint64 workers, qint64 memoryMib) {
    if (memoryMib > 0)
        return Message::tr("With this computer's memory, at most %1 workers fit.").arg(workers);
    return Message::tr("The page file alone holds %1 workers; how much memory adds to that is not known.")
        .arg(workers);
}

Diagnoses inspectCommitLimit(const Case& subject) {
    const std::optional<qint64> cap = pageFileCapMib(subject.machine());
    if (!cap)
        return {};
    const qint64 memoryMib = subject.inventory().hardware.memoryMib;
    const qint64 roomMib = *cap + std::max<qint64>(memoryMib - reservedMib, 0);
    for (const auto& process : subject.processes()) {
        const qint64 eachMib = committedMib(subject, process);
        // The main process loads them too.
        const qint64 workers = std::max<qint64>(roomMib / std::max(eachMib, notableMib) - 1, 0);
        if (eachMib < notableMib || workers >= usualWorkers)
            continue;
        return {
            {{.severity = Severity::Warning,
              .culprit = "pagefile.sys",
              .title = titleFor(*cap),
              .explanation =
                  Message::tr(
                      "Each process that imports %1 commits %2 MB for its DLLs alone, and one too many "
                      "fails with WinError 1455.")
                      .arg(as::package(process.back()->module), eachMib) +
                  roomFor(workers, memoryMib),
              .module = process.back()->module,
              .fixes = {advice(
                            Message::tr("Let Windows manage the page file"),
                            Message::tr(
                                "Run SystemPropertiesPerformance, and under Advanced, Virtual memory, tick "
                                "\"Automatically manage paging file size\". Then restart.")),
                        {.title = Message::tr("Use at most %1 workers").arg(workers),
                         .detail = Message::tr("Lower num_workers, or the like."),
                         .action = Advice{.folder = process.back()->folder}}},
              .condition = Message::tr("with more than %1 worker processes").arg(workers)}}};
    }
    return {};
}

} // namespace

extern const Rule commitLimit{"commit-limit", Family::System, Systems::Windows, inspectCommitLimit};

} // namespace envscope
