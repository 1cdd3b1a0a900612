#pragma once

#include <QString>

namespace envscope {

/// The operating system of the machine that is scanned, which need not be the one that EnvScope runs on. It
/// answers what differs between the two, so that other code seldom has to ask which it is.
class Os {
public:
    enum class Kind { Windows, Linux };

    constexpr Os(Kind kind = Kind::Windows) : kind_(kind) {}
    /// The system that spells an absolute path in this way.
    static Os ofPath(QStringView path);

    constexpr Kind kind() const { return kind_; }
    constexpr bool isLinux() const { return kind_ == Kind::Linux; }
    bool operator==(const Os&) const = default;

    /// Between the folders of a list such as PATH.
    QChar listSeparator() const;
    /// Of the names of files and of variables.
    Qt::CaseSensitivity nameCase() const;
    /// The variable whose folders are searched for libraries.
    QString libraryVariable() const;
    /// The variable that names the folder of programs' settings.
    QString settingsVariable() const;
    /// Who loads libraries, as a user would call it.
    QString loaderName() const;

    /// The file of a program: "nvcc.exe" or "nvcc".
    QString programName(const QString& stem) const;
    /// The file of a library with no version in its name: "c10.dll" or "libc10.so".
    QString libraryName(const QString& stem) const;
    /// The same with a version, which may be `*`, as NVIDIA names them: "cudnn64_9.dll" or "libcudnn.so.9".
    QString libraryName(const QString& stem, const QString& version) const;
    /// How the files of libraries, and of Python's extension modules, end.
    QString libraryEnding() const;
    QString moduleEnding() const;

    /// Below a prefix: the folder of its libraries, and that of an environment's scripts.
    QString libraryFolder() const;
    QString scriptsFolder() const;

private:
    Kind kind_;
};

} // namespace envscope
