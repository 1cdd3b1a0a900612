#include "core/loader/python_source.h"
#include "core/loader/recipes.h"
#include "core/machine/winpath.h"

#include <algorithm>

namespace envscope {
namespace {

/// Source files read for one import, and so also the depth of the recursion.
constexpr int maxSources = 400;

bool isBuiltIn(const QString& name) {
    static const QStringList names = QString("array atexit binascii builtins cmath errno faulthandler gc "
                                             "itertools marshal math mmap msvcrt nt "
                                             "sys time winreg zlib")
                                         .split(u' ');
    return names.contains(name);
}

class PlainImport {
public:
    PlainImport(PythonProcess& python, ImportResult& result)
        : python_(python), disk_(python.disk()), result_(result) {}

    void run(const QString& dottedName) {
        top_ = dottedName.section(u'.', 0, 0);
        if (!importModule(dottedName).exists() && !isBuiltIn(dottedName))
            reportAbsence(dottedName);
        if (!unseenIn_.isEmpty() && hasUnloadedExtension(result_.folder, 0))
            giveUp(result_, Text::tr("%1 decides what to load only as it runs.").arg(unseenIn_));
    }

private:
    void reportAbsence(const QString& dottedName) {
        const bool mayBeMadeByCode = dottedName != top_ && !result_.folder.isEmpty();
        if (python_.environment().hasImportHooks || mayBeMadeByCode || top_.startsWith(u'_'))
            giveUp(result_,
                   Text::tr("No file on Python's path is %1, but code may supply it.").arg(dottedName));
        else
            failWithoutCode(result_, QString("ModuleNotFoundError: No module named '%1'").arg(top_));
    }

    FoundModule importModule(const QString& dottedName) {
        QStringList folders = python_.environment().modulePath;
        FoundModule module;
        QString name;
        for (const QString& part : dottedName.split(u'.')) {
            name += name.isEmpty() ? part : QString(u'.' + part);
            module = python_.findModule(folders, part);
            if (!module.exists() && name != part)
                checkForOtherPythons(folders.value(0), part);
            if (!module.exists())
                return module;
            if (result_.verdict != Verdict::Fails && python_.beginImport(name))
                execute(name, module);
            folders = winpath::unique({module.folder});
        }
        return module;
    }

    void checkForOtherPythons(const QString& folder, const QString& name) {
        if (!disk_.files(folder, QString(name + ".cp*.pyd")).isEmpty())
            python_.missExtension(result_, folder, name);
    }

    void execute(const QString& name, const FoundModule& module) {
        if (name == u"torch" && !module.folder.isEmpty())
            importTorch(python_, module, result_);
        else if (module.file.endsWith(u".pyd", Qt::CaseInsensitive))
            python_.importExtension(result_, module.file);
        else if (name == u"ctypes")
            python_.importCtypes(result_);
        else if (!module.file.isEmpty() && !name.startsWith(u"torch.") &&
                 (isOwn(name) || !isStandard(module.file)))
            followSource(name, module);
    }

    bool isOwn(const QString& name) const { return name.section(u'.', 0, 0) == top_; }

    bool isStandard(const QString& file) const {
        const QString lib = winpath::join(python_.environment().base, "Lib");
        return winpath::isInside(file, lib) && !winpath::isInside(file, winpath::child(lib, "site-packages"));
    }

    void followSource(const QString& name, const FoundModule& module) {
        const auto source = ++sourcesRead_ > maxSources ? std::nullopt : disk_.readText(module.file);
        if (!source || !module.file.endsWith(u".py", Qt::CaseInsensitive)) {
            giveUp(result_, Text::tr("Its imports were not followed beyond %1.").arg(module.file));
            return;
        }
        const QString code = pysource::withoutDocstrings(pysource::withoutCommentLines(*source));
        if (code.contains(u"add_dll_directory"))
            registerFolders(code, winpath::parent(module.file));
        // A DLL that the code loads by itself changes what later loads bind to.
        loadsUnseenDlls_ |=
            code.contains(u"CDLL") || code.contains(u"WinDLL") || code.contains(u"LoadLibrary");
        if (isOwn(name) &&
            (loadsUnseenDlls_ || code.contains(u"importlib") || code.contains(u"load_library")))
            unseenIn_ = module.file;

        const QString package = module.folder.isEmpty() ? name.section(u'.', 0, -2) : name;
        for (const pysource::Import& statement : pysource::importsIn(code, package)) {
            if (statement.isConditional && isOwn(statement.module))
                unseenIn_ = module.file;
            if (!statement.isConditional && result_.verdict != Verdict::Fails)
                follow(statement);
        }
    }

    void follow(const pysource::Import& statement) {
        if (loadsUnseenDlls_)
            giveUp(result_, Text::tr("It, or a module that it imports, loads DLLs by code of its own."));
        if (importModule(statement.module).folder.isEmpty())
            return;
        for (const QString& name : statement.names)
            importModule(statement.module + u'.' + name);
    }

    /// Takes a stub to register those folders of DLLs that its text names, or else its own.
    void registerFolders(const QString& code, const QString& home) {
        QStringList folders;
        for (const QString& literal : pysource::pathLiteralsIn(code)) {
            for (const QString& root : {home, winpath::parent(home)}) {
                const QString named = disk_.folder(winpath::join(root, literal));
                if (winpath::isInside(named, root) && !disk_.files(named, u"*.dll").isEmpty())
                    folders.append(named);
            }
        }
        if (folders.isEmpty() && !disk_.files(home, u"*.dll").isEmpty())
            folders.append(home);
        loadsUnseenDlls_ |= folders.isEmpty();
        folders = winpath::unique(folders);
        python_.search().addedFolders += folders;
        if (code.contains(u"PATH"))
            python_.search().path = folders + python_.search().path;
    }

    bool hasUnloadedExtension(const QString& folder, int depth) const {
        constexpr int maxDepth = 3;
        return std::ranges::any_of(disk_.files(folder, u"*.pyd"),
                                   [&](const QString& file) { return !python_.hasLoaded(file); }) ||
               (depth < maxDepth &&
                std::ranges::any_of(
                    disk_.folders(folder),
                    [&](const QString& below) { return hasUnloadedExtension(below, depth + 1); }));
    }

    PythonProcess& python_;
    const Disk& disk_;
    ImportResult& result_;
    QString top_;
    int sourcesRead_ = 0;
    bool loadsUnseenDlls_ = false;
    /// A file of the module whose effect could not be read from its text.
    QString unseenIn_;
};

} // namespace

void importPlain(PythonProcess& python, const QString& dottedName, ImportResult& result) {
    result.recipe = "plain";
    PlainImport(python, result).run(dottedName);
}

} // namespace envscope
