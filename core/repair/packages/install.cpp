#include "core/repair/packages/install.h"

#include "core/base/input_error.h"
#include "core/inventory/environment_reader.h"
#include "core/repair/packages/swaps.h"

#include <QElapsedTimer>

#include <algorithm>

namespace envscope {
namespace {

/// Notes what a program has made of the watched files while it runs, so that after a kill that can be told
/// from what the user did later.
void runWatched(const Workshop& workshop, const Command& command, Entry& entry, const Progress& progress) {
    constexpr qint64 beatMs = 200;
    const Store store(workshop.toolbox(), entry.store);
    const auto look = [&] {
        bool hasChanged = false;
        for (Step& step : entry.steps) {
            if (step.isWatched)
                hasChanged |= std::exchange(step.after, workshop.read(step.target)) != step.after;
        }
        if (hasChanged)
            Journal(workshop).write(entry);
    };
    QElapsedTimer sinceBeat;
    Progress watching = progress;
    watching.poll = [&] {
        if (!sinceBeat.isValid() || sinceBeat.hasExpired(beatMs)) {
            store.noteAlive();
            sinceBeat.start();
        }
        look();
    };
    workshop.toolbox().makeFolder(entry.store);
    store.noteAlive();
    try {
        StagingDesk::runManager(workshop, command, watching);
    } catch (const InputError&) {
        look();
        store.noteAlive();
        throw;
    }
    look();
    store.noteAlive();
}

/// conda's records name what it made besides the package's own files, such as bytecode and launchers.
void stampWhatArrived(const Workshop& workshop, const QString& path, Exchange& exchange) {
    const std::unique_ptr<Machine> machine = workshop.open();
    const Environment environment = readWholeEnvironment(*machine, Binaries(machine->disk()), path);
    const PackageIndex index(machine->disk(), environment);
    const LocalPaths localPaths(workshop);
    for (Swap& swap : exchange.swaps) {
        QStringList files = swap.arrivingPaths();
        const QSet<QString> expected = tree::keysOf(files);
        for (const Package& package : environment.packages) {
            if (package.isConda && expected.contains(tree::keyOf(localPaths.of(package.metadata))))
                std::ranges::transform(index.manifestOf(package).paths(), std::back_inserter(files),
                                       [&](const QString& file) { return localPaths.of(file); });
        }
        files.removeDuplicates();
        swap.arriving.clear();
        for (const QString& file : std::as_const(files)) {
            if (tree::isFile(file))
                swap.arriving.push_back(Stamp::of(file, file));
        }
    }
}

/// Those of a package that conda does not know of, or that it has left behind.
void discardLeftovers(const Workshop& workshop, const Entry& entry, const Exchange& exchange) {
    const QSet<QString> arrived = tree::keysOf(exchange.arriving());
    Reversal leftovers{.discarded = exchange.leaving(), .fixed = exchange.fixed};
    leftovers.discarded.removeIf([&](const QString& file) { return arrived.contains(tree::keyOf(file)); });
    Store(workshop.toolbox(), entry.store).make(leftovers);
}

void installWithManager(const Workshop& workshop, const StagedChange& staged, const Command& install,
                        Exchange& exchange, Entry& entry, const Progress& progress) {
    const Store store(workshop.toolbox(), entry.store);
    // Not moved: they may be the manager's own files, and it needs its records to know what to replace.
    store.link(exchange);
    store.record(exchange);
    const QStringList expected = exchange.arriving();
    runWatched(workshop, install, entry, progress);
    Reversal wheels{.restored = staged.renamed, .fixed = exchange.fixed};
    for (const tree::Transfer& file : staged.renamed) {
        if (tree::isFile(file.to))
            wheels.discarded.append(file.to);
    }
    store.make(wheels);
    stampWhatArrived(workshop, staged.environment, exchange);
    store.record(exchange);
    for (const QString& file : expected) {
        if (tree::folderOf(file).endsWith(u"/conda-meta") && !tree::isFile(file))
            throw InputError(Message::tr("The package manager did not install %1, as it had said it would.")
                                 .arg(as::package(file.section(u'/', -1).section(u'.', 0, -2))));
    }
    discardLeftovers(workshop, entry, exchange);
}

} // namespace

void checkStillFits(const Workshop& workshop, const StagedChange& staged) {
    const std::unique_ptr<Machine> machine = workshop.open();
    const Environment now = readWholeEnvironment(*machine, Binaries(machine->disk()), staged.environment);
    const QSet<QString> leaving = tree::keysOf(staged.exchange.leaving());
    const auto isInTheWay = [&](const QString& file) {
        return !tree::isBytecode(file) && !leaving.contains(tree::keyOf(file)) && tree::isFile(file);
    };
    const auto hasChanged = [&](const Step& step) {
        return step.isWatched && workshop.read(step.target) != step.before;
    };
    if (recordsOf(workshop, now) != staged.records || std::ranges::any_of(staged.plan.steps, hasChanged) ||
        std::ranges::any_of(staged.exchange.arriving(), isInTheWay))
        throw InputError(Message::tr("The machine has changed since the preview, so nothing was done."));
}

void installStaged(const Workshop& workshop, const StagedChange& staged, Entry& entry,
                   const Progress& progress) {
    const UvLockSweeper sweeper(workshop, staged.environment);
    // The project comes first: locking needs the network, and so can still fail.
    for (const Step& step : staged.plan.steps) {
        if (step.kind == Step::Kind::Run)
            runWatched(workshop, {step.command, step.variables}, entry, progress);
        else
            workshop.make(step);
    }
    if (progress.isCancelled())
        throw InputError(Message::tr("It was cancelled."));

    Exchange exchange = staged.exchange;
    addBytecode(exchange);
    if (staged.install) {
        installWithManager(workshop, staged, *staged.install, exchange, entry, progress);
        return;
    }
    const Store store(workshop.toolbox(), entry.store);
    store.record(exchange);
    store.setAside(exchange);
    tree::move(workshop.toolbox(), staged.renamed, {});
}

} // namespace envscope
