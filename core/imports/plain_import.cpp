#include "core/imports/plain_import.h"

#include "core/base/ospath.h"
#include "core/imports/frameworks/recipes.h"
#include "core/imports/frameworks/torch_extensions.h"
#include "core/imports/process/loader_stub.h"
#include "core/imports/process/python_source.h"
#include "core/inventory/packages.h"

#include <algorithm>

#include <QScopedValueRollback>

namespace envscope {
namespace {

using Runs = pysource::Import::Runs;

/// Source files read for one import, and how many may be open inside one another.
constexpr int maxSources = 1500;
constexpr int maxNesting = 200;

class PlainImport {
public:
    PlainImport(PythonProcess& python, ImportResult& result)
        : python_(python), disk_(python.disk()), result_(result), top_(result.module.section(u'.', 0, 0)) {}

    void run(const QString& dottedName) {
        if (!hasRecipe(top_)) {
            extensions_ = extensionsOf(python_, top_);
            beginTorchExtension();
        }
        if (!importModule(dottedName, OnFailure::Raise).exists() && !python_.isBuiltIn(dottedName))
            reportAbsence(dottedName);
        if (result_.verdict == Verdict::Loads)
            tryTheRest();
    }

private:
    void beginTorchExtension() {
        Build build = describeBuild(python_, top_);
        describeTorchExtension(python_, build);
        isTorchExtension_ = !build.torchLinkedFile.isEmpty() && !worksWithoutTorch(python_, top_);
        if (!isTorchExtension_)
            return;
        result_.recipe = "torch-extension";
        result_.cuda = build.cuda;
        result_.builds.push_back(build);
        requireTorch(python_, result_);
    }

    void reportAbsence(const QString& dottedName) {
        const bool mayBeMadeByCode = dottedName != top_ && python_.findTopModule(top_).exists();
        if (mayBeMadeByCode || top_.startsWith(u'_') || mayComeFromHook())
            giveUp(result_, Message::tr("No file on Python's path is %1, but code may supply it.")
                                .arg(as::package(dottedName)));
        else
            failAsAbsent(result_, top_);
    }

    /// An editable install whose finder was read has no more to give, and no framework lives in a zip file.
    bool mayComeFromHook() const {
        const Environment& environment = python_.environment();
        if (!environment.hasImportHooks)
            return false;
        if (environment.kind == EnvironmentKind::Embedded)
            return !frameworkModules().contains(top_);
        return environment.editableModules.isEmpty();
    }

    FoundModule importModule(const QString& dottedName, OnFailure onFailure) {
        FoundModule module;
        QString name;
        for (const QString& part : dottedName.split(u'.')) {
            const QString parent = module.folder;
            module = name.isEmpty() ? python_.findTopModule(part) : python_.findModule({parent}, part);
            if (!module.exists() && onFailure == OnFailure::Raise && !parent.isEmpty())
                checkForOtherBuilds(parent, part);
            if (!name.isEmpty())
                name += u'.';
            name += part;
            if (!module.exists())
                return module;
            if (result_.verdict != Verdict::Fails)
                execute(name, module, onFailure);
            if (module.folder.isEmpty() && name != dottedName)
                return {};
        }
        return module;
    }

    void checkForOtherBuilds(const QString& folder, const QString& name) {
        if (!disk_.files(folder, QString(name + ".cp*.pyd")).isEmpty() ||
            !disk_.files(folder, QString(name + ".*so")).isEmpty())
            python_.missExtension(result_, folder, name);
        else
            checkRecord(folder, name);
    }

    /// A name that is not there is usually no module at all, unless the package installed one.
    void checkRecord(const QString& folder, const QString& name) {
        for (const QString& file : recordedExtensions()) {
            if (!ospath::same(ospath::parent(file), folder) || !ospath::name(file).startsWith(name + u'.'))
                continue;
            result_.loads.push_back({.target = file,
                                     .requests = {{.name = ospath::name(file),
                                                   .binding = Binding::FullPath,
                                                   .problem = Problem::Missing}}});
            failOnLastLoad(result_, QString("Python finds no compiled %1 module that fits it.").arg(name));
            return;
        }
    }

    const QStringList& recordedExtensions() {
        if (recorded_)
            return *recorded_;
        QStringList& files = recorded_.emplace();
        const PackageIndex& index = python_.index();
        for (const Package& package : python_.environment().packages) {
            if (!installsModule(package, top_) && !index.modulesOf(package).contains(top_))
                continue;
            for (const RecordedFile& file : index.manifestOf(package).endingIn(python_.os().moduleEnding()))
                files.append(file.path);
        }
        return files;
    }

    void execute(const QString& name, const FoundModule& module, OnFailure onFailure) {
        const QString top = name.section(u'.', 0, 0);
        const bool usesRecipe = hasRecipe(top);
        // torch raises OSError, which gets past a guard against ImportError.
        if (usesRecipe && name == top && onFailure != OnFailure::Raise && name != u"torch")
            importOptionally(python_, name, result_);
        if ((usesRecipe && importFramework(python_, top, result_)) || !python_.beginImport(name))
            return;
        if (module.file.endsWith(python_.os().moduleEnding(), Qt::CaseInsensitive))
            python_.importExtension(result_, module.file, allowingForUnseenDlls(onFailure));
        else if (name == u"ctypes")
            python_.importCtypes(result_);
        else if (!module.file.isEmpty() && (isOwn(name) || (!isStandard(module.file) && !isTorchExtension_)))
            followSource(name, module, onFailure);
    }

    /// DLLs that the package loads out of sight may be what a failed extension lacks.
    OnFailure allowingForUnseenDlls(OnFailure onFailure) const {
        if (loadsUnseenDlls_ && onFailure == OnFailure::Raise)
            return OnFailure::NotKnown;
        return onFailure;
    }

    bool isOwn(const QString& name) const { return name.section(u'.', 0, 0) == top_; }

    bool isStandard(const QString& file) const {
        const QString lib = python_.environment().standardLibrary;
        return ospath::isInside(file, lib) && !ospath::isInside(file, ospath::child(lib, "site-packages"));
    }

    void followSource(const QString& name, const FoundModule& module, OnFailure onFailure) {
        const bool isWithinLimits = ++sourcesRead_ <= maxSources && nesting_ < maxNesting;
        if (!isWithinLimits || !module.file.endsWith(u".py", Qt::CaseInsensitive)) {
            hasUnfollowedCode_ = true;
            return;
        }
        const QString code = python_.readCode(module.file);
        // Code that changes these flags puts them back when its imports are done.
        const QScopedValueRollback<DlopenMode> usualMode(python_.extensionMode());
        const bool isSeen = followLoaderStub(python_, module.file, code, result_);
        // Elsewhere, such a call is nearly always in a function, or for one of Windows' DLLs.
        loadsUnseenDlls_ |= !isSeen && name == top_;
        if (isOwn(name))
            noteDynamicImports(code);

        ++nesting_;
        const QString package = module.folder.isEmpty() ? name.section(u'.', 0, -2) : name;
        for (const pysource::Import& statement : pysource::importsIn(code, package, python_.os())) {
            hasUnfollowedCode_ |= statement.runs == Runs::Maybe && isOwn(statement.module);
            if (statement.runs != Runs::Maybe && result_.verdict != Verdict::Fails)
                follow(statement, statement.runs == Runs::Guarded ? OnFailure::Ignore : onFailure);
        }
        --nesting_;
    }

    void noteDynamicImports(const QString& code) {
        if (!code.contains(u"importlib") && !code.contains(u"load_library") && !code.contains(u"__import__"))
            return;
        hasUnfollowedCode_ = true;
        for (const QString& extension : std::as_const(extensions_)) {
            const QString name = ospath::name(extension).section(u'.', 0, 0);
            if (code.contains("import_module(\"" + name + "\")") ||
                code.contains("import_module('" + name + "')"))
                namedExtensions_.append(extension);
        }
    }

    void follow(const pysource::Import& statement, OnFailure onFailure) {
        const FoundModule module = importModule(statement.module, onFailure);
        if (!module.exists() && onFailure == OnFailure::Raise && result_.verdict != Verdict::Fails)
            noteAbsence(statement.module);
        if (module.folder.isEmpty())
            return;
        for (const QString& name : statement.names)
            importModule(statement.module + u'.' + name, onFailure);
    }

    /// Code can supply a module that has no file, so only a requirement that is declared and absent is proof.
    void noteAbsence(const QString& dottedName) {
        result_.unfoundModules.append(dottedName);
        const QString top = dottedName.section(u'.', 0, 0);
        if (top.startsWith(u'_') || python_.isBuiltIn(top) || mayComeFromHook() ||
            python_.findTopModule(top).exists())
            return;
        // A backport has the name of the standard module that it stands in for.
        const bool mayBeStandard = !disk_.isFolder(python_.environment().standardLibrary);
        if (!mayBeStandard && std::ranges::any_of(python_.index().needs(), [&](const Need& need) {
                return need.isAbsent && moduleNamedBy({.name = need.name, .isConda = need.isConda}) == top;
            }))
            failAsAbsent(result_, top);
    }

    /// Whichever extensions the unfollowed code picks, the import works if they all load.
    void tryTheRest() {
        for (const QString& extension : std::as_const(extensions_)) {
            if (python_.hasLoaded(extension))
                continue;
            if (namedExtensions_.contains(extension)) {
                python_.importExtension(result_, extension);
            } else if (isTorchExtension_ && linksToTorch(*python_.open(extension))) {
                loadTorchExtension(python_, extension, result_);
            } else if (hasUnfollowedCode_) {
                // On a copy, since what may never load must not decide what later imports bind to.
                ImportResult trial;
                PythonProcess(python_).importExtension(trial, extension, OnFailure::NotKnown);
                if (trial.verdict == Verdict::Unknown) {
                    result_.loads.push_back(trial.loads.back());
                    giveUp(result_, trial.reason);
                    return;
                }
            }
        }
    }

    PythonProcess& python_;
    const Disk& disk_;
    ImportResult& result_;
    QString top_;
    /// Those of the package, and those of them that its code imports through `importlib`.
    QStringList extensions_;
    QStringList namedExtensions_;
    std::optional<QStringList> recorded_;
    bool isTorchExtension_ = false;
    int sourcesRead_ = 0;
    int nesting_ = 0;
    bool loadsUnseenDlls_ = false;
    bool hasUnfollowedCode_ = false;
};

} // namespace

void importPlain(PythonProcess& python, const QString& dottedName, ImportResult& result) {
    result.recipe = "plain";
    PlainImport(python, result).run(dottedName);
}

} // namespace envscope
