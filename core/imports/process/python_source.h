#pragma once

#include "core/base/os.h"

#include <QStringList>

#include <vector>

/// What a loader stub's text shows without being run. It is read line by line, not parsed.
namespace envscope::pysource {

QString withoutCommentLines(const QString& source);
QString withoutDocstrings(const QString& source);

struct Import {
    /// Absolute and dotted.
    QString module;
    /// What `from module import …` takes; each may be a submodule.
    QStringList names;
    enum class Runs {
        Always,
        /// In a `try` that does not raise again.
        Guarded,
        /// In a function, or under a condition that the text does not settle.
        Maybe,
    };
    Runs runs = Runs::Always;
};

/// `package` is the dotted package that relative imports start from.
std::vector<Import> importsIn(const QString& code, const QString& package, Os os);

/// Whether the line at this offset is reached, and what an exception there does.
Import::Runs runsAt(const QString& code, qsizetype offset, Os os);

/// Relative paths that the code may build: each string literal, and each run of them as in `join(a, 'x',
/// 'y')`.
QStringList pathLiteralsIn(const QString& code);

/// The text that a top-level `name = '…'` assigns; empty for `None`.
QString assignedString(const QString& code, const QString& name);

/// The value of `name = …`, `'name': …` or `('name', …)`, without its quotes; empty if there is none.
QString statedValue(const QString& code, const QString& name);

} // namespace envscope::pysource
