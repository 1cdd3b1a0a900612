#pragma once

#include <QStringList>

/// What a loader stub's text shows without being run. It is read line by line, not parsed.
namespace envscope::pysource {

QString withoutCommentLines(const QString& source);
QString withoutDocstrings(const QString& source);

struct Import {
    /// Absolute and dotted.
    QString module;
    /// What `from module import …` takes; each may be a submodule.
    QStringList names;
    /// Indented, so it may sit in a function, an `if` or a `try`.
    bool isConditional = false;
};

/// `package` is the dotted package that relative imports start from.
std::vector<Import> importsIn(const QString& code, const QString& package);

/// Relative paths that the code may build: each string literal, and each run of them as in `join(a, 'x',
/// 'y')`.
QStringList pathLiteralsIn(const QString& code);

/// The text that a top-level `name = '…'` assigns; empty for `None`.
QString assignedString(const QString& code, const QString& name);

} // namespace envscope::pysource
