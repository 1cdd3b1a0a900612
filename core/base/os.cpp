#include "core/base/os.h"

#include "core/base/ospath.h"

namespace envscope {
namespace {

struct Conventions {
    char16_t listSeparator;
    Qt::CaseSensitivity nameCase;
    const char* loaderName;
    const char* libraryVariable;
    const char* settingsVariable;
    const char* programEnding;
    const char* libraryPrefix;
    const char* libraryEnding;
    const char* moduleEnding;
    const char* libraryFolder;
    const char* scriptsFolder;
};

constexpr Conventions ofWindows{.listSeparator = u';',
                                .nameCase = Qt::CaseInsensitive,
                                .loaderName = "Windows",
                                .libraryVariable = "PATH",
                                .settingsVariable = "APPDATA",
                                .programEnding = ".exe",
                                .libraryPrefix = "",
                                .libraryEnding = ".dll",
                                .moduleEnding = ".pyd",
                                .libraryFolder = "bin",
                                .scriptsFolder = "Scripts"};

constexpr Conventions ofLinux{.listSeparator = u':',
                              .nameCase = Qt::CaseSensitive,
                              .loaderName = "glibc",
                              .libraryVariable = "LD_LIBRARY_PATH",
                              .settingsVariable = "XDG_CONFIG_HOME",
                              .programEnding = "",
                              .libraryPrefix = "lib",
                              .libraryEnding = ".so",
                              .moduleEnding = ".so",
                              .libraryFolder = "lib",
                              .scriptsFolder = "bin"};

const Conventions& conventionsOf(Os os) {
    return os.isLinux() ? ofLinux : ofWindows;
}

} // namespace

Os Os::ofPath(QStringView path) {
    return ospath::isPosix(path) ? Kind::Linux : Kind::Windows;
}

QChar Os::listSeparator() const {
    return conventionsOf(*this).listSeparator;
}

Qt::CaseSensitivity Os::nameCase() const {
    return conventionsOf(*this).nameCase;
}

QString Os::loaderName() const {
    return conventionsOf(*this).loaderName;
}

QString Os::libraryVariable() const {
    return conventionsOf(*this).libraryVariable;
}

QString Os::settingsVariable() const {
    return conventionsOf(*this).settingsVariable;
}

QString Os::programName(const QString& stem) const {
    return stem + conventionsOf(*this).programEnding;
}

QString Os::libraryName(const QString& stem) const {
    return conventionsOf(*this).libraryPrefix + stem + libraryEnding();
}

QString Os::libraryName(const QString& stem, const QString& version) const {
    if (isLinux())
        return libraryName(stem) + u'.' + version;
    return libraryName(stem + "64_" + version);
}

QString Os::libraryEnding() const {
    return conventionsOf(*this).libraryEnding;
}

QString Os::moduleEnding() const {
    return conventionsOf(*this).moduleEnding;
}

QString Os::libraryFolder() const {
    return conventionsOf(*this).libraryFolder;
}

QString Os::scriptsFolder() const {
    return conventionsOf(*this).scriptsFolder;
}

} // namespace envscope
