#include "core/base/os.h"

#include "core/base/ospath.h"

namespace envscope {

Os Os::ofPath(QStringView path) {
    return ospath::isPosix(path) ? Kind::Linux : Kind::Windows;
}

QChar Os::listSeparator() const {
    return isLinux() ? u':' : u';';
}

Qt::CaseSensitivity Os::nameCase() const {
    return isLinux() ? Qt::CaseSensitive : Qt::CaseInsensitive;
}

QString Os::loaderName() const {
    return isLinux() ? "glibc" : "Windows";
}

QString Os::libraryVariable() const {
    return isLinux() ? "LD_LIBRARY_PATH" : "PATH";
}

QString Os::settingsVariable() const {
    return isLinux() ? "XDG_CONFIG_HOME" : "APPDATA";
}

QString Os::programName(const QString& stem) const {
    return isLinux() ? stem : QString(stem + ".exe");
}

QString Os::libraryName(const QString& stem) const {
    return isLinux() ? QString("lib" + stem + ".so") : QString(stem + ".dll");
}

QString Os::libraryName(const QString& stem, const QString& version) const {
    return isLinux() ? QString("lib" + stem + ".so." + version) : QString(stem + "64_" + version + ".dll");
}

QString Os::libraryEnding() const {
    return isLinux() ? ".so" : ".dll";
}

QString Os::moduleEnding() const {
    return isLinux() ? ".so" : ".pyd";
}

QString Os::libraryFolder() const {
    return isLinux() ? "lib" : "bin";
}

QString Os::scriptsFolder() const {
    return isLinux() ? "bin" : "Scripts";
}

QString Os::sitePackagesFolder(const QString& series) const {
    return isLinux() ? QString("lib/python" + series + "/site-packages") : QString(R"(Lib\site-packages)");
}

} // namespace envscope
