#include "core/imports/modules/native_steps.h"

#include "core/base/ospath.h"
#include "core/imports/frameworks/recipes.h"
#include "core/imports/modules/importer.h"
#include "core/knowledge/runtimes.h"
#include "core/machine/resident_pages.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace envscope::py {
namespace {

using Kind = step::Native::Kind;

size_t shapeOf(const Binary& file, Text package) {
    QStringList names{qt(package)};
    if (file.elf)
        names += file.elf->needed();
    if (file.image)
        std::ranges::transform(file.image->imports(), std::back_inserter(names), &ImportedDll::name);
    return qHash(names) | 1;
}

} // namespace

void changeSearch(PythonProcess& python, const step::Native& step) {
    if (step.kind == Kind::AddFolder)
        python.addDllFolders({step.target});
    else if (step.kind == Kind::PrependPath)
        python.prependToPath({step.target});
    else if (SearchState* search = python.windowsSearch(); search != nullptr && step.kind == Kind::AppendPath)
        search->path.append(step.target);
}

bool lacksFunction(const Load& load) {
    return load.winerror == 127 || load.winerror == 182;
}

void NativeSteps::restart(const PythonProcess& fresh) {
    process_.emplace(fresh);
    shapes_.clear();
}

void NativeSteps::writeTo(ImportResult& result, bool listsAll) {
    result_ = &result;
    ownTop_ = result.topModule().toStdString();
    listsAll_ = listsAll;
}

bool NativeSteps::isLeftToRecipe() const {
    return hasRecipe(qt(importer_.running().top()));
}

ImportResult NativeSteps::perform(const step::Native& step) {
    PythonProcess& python = process();
    ImportResult attempt{.module = result_->module, .recipe = result_->recipe};
    switch (step.kind) {
    case Kind::Recipe: importFramework(python, step.target, attempt); break;
    case Kind::Extension:
        if (!python.hasLoaded(step.target)) {
            const QScopedValueRollback mode(python.extensionMode(), step.options.mode);
            python.importExtension(attempt, step.target);
            // Windows' loader reads tables all over the file, and there are hundreds.
            if (!python.os().isLinux())
                setPagesAside(python.open(step.target)->file);
        }
        break;
    case Kind::Library: python.ctypesLoad(attempt, step.target, OnFailure::Raise, step.options); break;
    default: changeSearch(python, step);
    }
    keep(attempt, step.kind);
    return attempt;
}

/// Whether a failed load is fatal is known only once no code has caught its exception.
void NativeSteps::keep(const ImportResult& attempt, Kind kind) {
    for (Load load : attempt.loads) {
        if (std::exchange(load.isRequired, false) &&
            (kind == Kind::Recipe || (kind == Kind::Library && lacksFunction(load))))
            load.loss = Loss::Feature;
        result_->loads.push_back(std::move(load));
    }
    std::ranges::copy(attempt.builds, std::back_inserter(result_->builds));
    result_->recipe = attempt.recipe;
    if (attempt.verdict == Verdict::Loads && attempt.obstacle.kind != Obstacle::Kind::None)
        result_->obstacle = attempt.obstacle;
}

ImportResult NativeSteps::performAndNote(step::Native step) {
    importer_.interpreter().noteEffect();
    ImportResult attempt = perform(step);
    step.hasFailed = attempt.verdict == Verdict::Fails;
    importer_.note(std::make_shared<step::Native>(std::move(step)));
    return attempt;
}

bool NativeSteps::repeat(const step::Native& step, const Module& module) {
    const bool isListed = listsAll_ || step.hasFailed || module.top() == ownTop_;
    if (step.shape != 0 && !shapes_.insert(step.shape).second && !isListed)
        return true;
    return (perform(step).verdict == Verdict::Fails) == step.hasFailed;
}

bool NativeSteps::mayBeSuppliedUnseen(const ImportResult& attempt) const {
    if (!attempt.loads.empty() && unknownRecipes_.contains(importer_.running().top()))
        return true;
    if (attempt.loads.empty() || !unseenLoaders_.contains(importer_.running().top()))
        return false;
    return std::ranges::all_of(attempt.loads.back().requests, [&](const Request& request) {
        if (request.problem != Problem::Missing)
            return request.problem == Problem::None;
        const std::vector<RecordedFile> records = importer_.records().index().recordsNamed(request.name);
        return request.parent >= 0 && !isMsvcRuntimeName(request.name) &&
               std::ranges::none_of(
                   records, [&](const RecordedFile& file) { return importer_.records().isGone(file.path); });
    });
}

void NativeSteps::settle(ImportResult attempt, Text usualType) {
    Interpreter& run = importer_.interpreter();
    Heap& heap = run.heap();
    if (attempt.verdict == Verdict::Unknown)
        run.doubt(run.failure({}, {}, heap.make(Fact{.gap = attempt.reason})));
    if (attempt.verdict != Verdict::Fails)
        return;
    // A recipe's message starts with the type of its exception, if it has one.
    const std::string stated = attempt.message.section(u':', 0, 0).toStdString();
    const bool isNumpy = attempt.obstacle.kind == Obstacle::Kind::Numpy;
    const bool isStated = !isNumpy && heap.exceptionNamed(stated) != nullptr;
    const QString message = isStated ? attempt.message.section(u':', 1).trimmed() : attempt.message;
    auto* fact = heap.make(Fact{attempt.obstacle});
    if (!isNumpy && mayBeSuppliedUnseen(attempt))
        fact->gap =
            Message::tr("%1 would not load, and only running the code would show whether that matters.")
                .arg(as::path(attempt.loads.back().target));
    fact->attempt = std::make_shared<const ImportResult>(std::move(attempt));
    Raised raised = run.failure(isStated ? Text(stated) : usualType, message, fact);
    raised.isVerbatim = !isStated;
    if (fact->gap.isEmpty())
        throw Raised(std::move(raised));
    run.doubt(std::move(raised));
}

void NativeSteps::runRecipe(const QString& module) {
    ImportResult attempt = performAndNote({Kind::Recipe, module});
    if (attempt.verdict == Verdict::Unknown)
        unknownRecipes_.insert(importer_.running().top());
    // No handler saves the process from a crash.
    const Text type =
        attempt.message.startsWith(u"Windows fatal exception") ? "BaseException" : "ImportError";
    settle(std::move(attempt), type);
}

void NativeSteps::loadExtension(const QString& file) {
    const DlopenMode mode = process().extensionMode();
    const size_t shape = mode.isGlobal ? 0 : shapeOf(*process().open(file), importer_.running().top());
    shapes_.insert(shape);
    settle(performAndNote({Kind::Extension, file, {.mode = mode}, shape}), "ImportError");
}

const Fact* NativeSteps::missExtension(const QString& file) {
    ImportResult attempt;
    process().missExtension(attempt, ospath::parent(file), ospath::name(file).section(u'.', 0, 0));
    if (importer_.records().isGone(file)) {
        attempt.loads.back().target = file;
        attempt.loads.back().requests.front().name = ospath::name(file);
    }
    return importer_.interpreter().heap().make(
        Fact{.attempt = std::make_shared<const ImportResult>(std::move(attempt))});
}

bool NativeSteps::loadLibrary(const QString& name, const LoadOptions& options, bool raises) {
    if (isLeftToRecipe())
        return false;
    ImportResult attempt = performAndNote({Kind::Library, name, options});
    const bool hasLoaded = attempt.verdict == Verdict::Loads;
    if (raises)
        settle(std::move(attempt), "OSError");
    return hasLoaded;
}

void NativeSteps::addFolder(const QString& folder, bool raises) {
    if (isLeftToRecipe())
        return;
    Interpreter& run = importer_.interpreter();
    const IoResult<Disk::Node> node = process().disk().locate(folder);
    if (node.value)
        performAndNote({Kind::AddFolder, node.value->path});
    else if (node.error.fault != IoFault::Absent)
        noteUnseenLibraries();
    else if (raises)
        run.raise("FileNotFoundError",
                  QString("[WinError 3] The system cannot find the path specified: '%1'").arg(folder),
                  run.heap().fact({Obstacle::Kind::FolderAbsent, folder, run.currentModule()->file}));
}

void NativeSteps::setPath(const QStringList& folders) {
    if (isLeftToRecipe())
        return;
    const QStringList usual = process().pathFolders();
    const auto firstUsual = std::ranges::find(folders, usual.value(0));
    for (auto folder = std::make_reverse_iterator(firstUsual); folder != folders.rend(); ++folder)
        performAndNote({Kind::PrependPath, *folder});
    for (const QString& folder : std::ranges::subrange(firstUsual, folders.end())) {
        if (!usual.contains(folder))
            performAndNote({Kind::AppendPath, folder});
    }
}

void NativeSteps::setExtensionMode(DlopenMode mode) {
    if (!isLeftToRecipe())
        process().extensionMode() = mode;
}

void NativeSteps::noteUnseenLibraries() {
    if (!isLeftToRecipe())
        unseenLoaders_.insert(importer_.running().top());
}

} // namespace envscope::py
