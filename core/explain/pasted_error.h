#pragma once

#include <QStringList>

namespace envscope {

/// What a traceback says, going by codes and paths alone, since its words may be in any language.
struct PastedError {
    static constexpr qsizetype maxLength = qsizetype{1} << 20;

    /// 0 if it states none.
    int winerror = 0;
    /// The last DLL or extension that it names.
    QString dll;
    /// The `site-packages` in which it failed. It may start with `~`, or be relative.
    QString site;
    /// The top-level module that failed there.
    QString module;
    /// The `python.exe` that it names, if any.
    QString program;
};

/// Throws InputError for text that is empty or over the limit.
PastedError readPastedError(const QString& text);

} // namespace envscope
