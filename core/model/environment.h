#pragma once

#include "core/base/os.h"
#include "core/model/architecture.h"

#include <QMap>
#include <QStringList>
#include <QVersionNumber>

#include <vector>

namespace envscope {

enum class EnvironmentKind {
    Standalone,
    PythonOrg,
    Store,
    InstallManager,
    Pyenv,
    WinPython,
    Embedded,
    Conda,
    Pixi,
    Venv,
    Virtualenv,
    Uv,
    Poetry,
    Pipenv,
    /// A Linux distribution's own.
    System,
};

struct Package {
    /// In lower case with hyphens, as pip and conda compare names.
    QString name;
    QString version;
    bool isConda = false;
    /// conda's build string.
    QString build;
    /// The `.dist-info` or `.egg-info` folder, or the file in `conda-meta`.
    QString metadata;
    /// Only in the record of what worked: conda's channel, or `name @ URL` for what came from no index.
    QString origin;
};

/// Why an environment cannot start, as far as its layout shows.
struct Defect {
    enum class Kind {
        None,
        BadConfig,
        BaseGone,
        ProgramGone,
        BaseUnknown,
        ForeignHome,
        /// The standard library is not in the folder `path`.
        LibraryGone,
        /// The folder `path` comes first on the module path, and holds another release's standard library.
        ForeignLibrary,
        /// Python cannot decode the file `path`, which it reads as it starts.
        Undecodable,
    };
    Kind kind = Kind::None;
    QString path;
};

/// An `import` line of a `.pth` file, which Python runs as it starts.
struct StartupCode {
    QString file;
    int line = 0;
    QString code;
};

/// An editor or notebook that is set to run an environment.
struct EnvironmentUse {
    /// Jupyter, Spyder, VS Code or PyCharm.
    QString tool;
    /// The kernel's, project's or interpreter's name there; it may be empty.
    QString name;
    /// The file that says so.
    QString source;
};

struct Environment {
    QString path;
    EnvironmentKind kind = EnvironmentKind::Standalone;
    QVersionNumber python;
    Architecture architecture = Architecture::Unknown;
    bool isFreeThreaded = false;
    /// It is the free-threaded program in another Python's folder, whose packages it shares. `path` is that
    /// program.
    bool isTwin = false;
    /// The folder of the program whose private Python it is; empty for any other.
    QString partOf;

    /// What the user starts.
    QString executable;
    /// The program that then really runs; its folder is the first that Windows searches.
    QString interpreter;
    QString pythonDll;
    /// `sys.base_prefix`: the same as `path` unless this is a virtual environment.
    QString base;
    bool baseIsConda = false;
    /// conda's first builds of 3.8 and 3.9 for Windows, which load extensions as 3.7 did.
    bool hasEarlyCondaPatch = false;
    bool baseIsStore = false;
    /// Its `python.exe` holds the path of its base, and takes no notice of `home` in `pyvenv.cfg`.
    bool hasFixedLauncher = false;
    Defect defect;

    /// Where this environment's own packages are installed.
    QString sitePackages;
    QString userBase;
    /// Where `pip install --user` goes, whether or not it exists; empty if this Python does not look there.
    QString userSite;
    QString standardLibrary;
    /// `sys.path`, less the script's folder. It may hold zip files.
    QStringList modulePath;
    std::vector<StartupCode> startupCode;
    /// It imports `site`, and so `sitecustomize`.
    bool runsSite = false;
    /// The folder that holds each top-level module of an editable install.
    QMap<QString, QString> editableModules;

    std::vector<Package> packages;
    std::vector<EnvironmentUse> usedBy;

    Os os() const { return Os::ofPath(path); }
    /// The folders that hold nothing but this Python. A system's Python shares its prefix with every program.
    QStringList ownFolders() const {
        if (!os().isLinux())
            return {path, base, userBase};
        QStringList folders{path, base};
        folders.removeIf([&](const QString& folder) {
            return QStringList{"/usr", "/usr/local", userBase}.contains(folder);
        });
        return folders << standardLibrary << sitePackages;
    }
    /// `sys.prefix`.
    const QString& prefix() const { return isTwin ? base : path; }
    bool isVirtual() const { return base != prefix(); }
    bool pythonIsAtLeast(int major, int minor) const { return python >= QVersionNumber(major, minor); }
    /// On Windows: PATH serves its extensions, and `os.add_dll_directory` does not.
    bool extensionsUsePath() const { return hasEarlyCondaPatch || !pythonIsAtLeast(3, 8); }
    /// Such as "3.11".
    QString pythonSeries() const { return QVersionNumber(python.segments().mid(0, 2)).toString(); }
    /// Such as "311" for Python 3.11.
    QString pythonDigits() const {
        return QString("%1%2").arg(python.majorVersion()).arg(python.minorVersion());
    }
};

} // namespace envscope
