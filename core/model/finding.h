#pragma once

#include "core/model/fix.h"
#include "core/model/trace.h"

#include <QVersionNumber>

namespace envscope {

enum class Severity { Note, Warning, Error };

/// Why a copy of a DLL was not the one used.
enum class LossReason {
    /// It would serve, and is in the search, but another copy came first.
    Later,
    /// It would serve, but its folder is not searched.
    NotSearched,
    WrongArchitecture,
    Damaged,
    LacksSymbols,
    OtherEnvironment,
};

struct Copy {
    QString path;
    QVersionNumber version;
    LossReason reason = LossReason::NotSearched;

    bool wouldServe() const { return reason == LossReason::Later || reason == LossReason::NotSearched; }
};

struct Evidence {
    /// The name that Windows was looking for.
    QString dll;
    /// From the file that Python loaded, importer by importer, to that name.
    QStringList chain;
    std::vector<Probe> tried;
    /// The folders of a second attempt, where the loader makes one.
    std::vector<Probe> retried;
    std::vector<Copy> copies;
    QStringList missingSymbols;
    Messages facts;
    /// For a failure in Python code: the imports that lead to it, and what Python would raise.
    std::vector<CodeLine> traceback;
    QString exception;
};

struct Finding {
    QString rule;
    Severity severity = Severity::Error;
    /// A path, or a bare name when the file is nowhere.
    QString culprit;
    Message title;
    Message explanation;
    /// The import that it was met in; empty if it concerns the whole environment.
    QString module;
    Evidence evidence;
    /// The best comes first.
    std::vector<Fix> fixes;
    /// When a warning comes true, such as "if PyQt5 is imported first"; it may be empty.
    Message condition;
    /// Every import that this one cause breaks.
    QStringList modules;
    /// The package to install, change or remove; it may be empty.
    QString package;
};

} // namespace envscope
