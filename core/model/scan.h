#pragma once

#include "core/model/environment.h"
#include "core/model/finding.h"
#include "core/model/inventory.h"
#include "core/model/machine_facts.h"
#include "core/model/notice.h"
#include "core/model/program.h"
#include "core/model/toolchain.h"
#include "core/model/walk_report.h"

namespace envscope {

/// What an import did when it was really run.
struct RealRun {
    struct Attempt {
        /// Unknown if it was not made, or did not finish.
        Verdict verdict = Verdict::Unknown;
        Message message;
        int winerror = 0;
    };

    /// A library that was loaded from another file than was predicted.
    struct OtherCopy {
        QString predicted;
        QString loaded;
    };

    QString module;
    Verdict predicted = Verdict::Unknown;
    Attempt import;
    /// A small operation on the card.
    Attempt gpu;
    /// How many of the predicted libraries the process really had.
    int sameLibraries = 0;
    std::vector<OtherCopy> otherCopies;

    bool differs() const { return import.verdict != Verdict::Unknown && import.verdict != predicted; }
};

/// How much of an environment a scan judges.
enum class Depth {
    /// Every top-level module, and the public submodules.
    Full,
    /// The frameworks' compiled code alone.
    Quick,
};

struct EnvironmentReport {
    Environment environment;
    /// Whether Python itself starts. Its module is empty.
    ImportResult startup;
    std::vector<ImportResult> imports;
    std::vector<Finding> findings;
    /// Its own copies, which the machine's inventory lists too.
    std::vector<LibraryCopy> cudnn;
    std::vector<MsvcRuntime> msvcRuntimes;
    /// The program that was asked to run it in the place of python.exe; it is usually empty.
    QString host;
    /// Those that the scan was asked to import; empty if it judged each framework.
    QStringList askedModules;
    /// Empty unless the user asked for the imports to be run.
    std::vector<RealRun> realRuns;
    Depth depth = Depth::Quick;
    /// It is the quick pass of a full scan, whose second pass is still to come or was cancelled.
    bool isUnfinished = false;
    ProgramReport ofProgram;
    std::vector<LibraryCopy> cudaRuntimes;
    /// Only where torch or Triton is installed.
    std::optional<Toolchain> toolchain;

    /// It has an error, or an import that fails however Python is started.
    bool isBroken() const;
    bool has(Severity severity) const;
    bool has(Verdict verdict) const;
};

/// The part of a report that concerns one of its imports: that import's process, and its findings.
EnvironmentReport narrowedTo(const EnvironmentReport& report, size_t import);

/// The broken first, then those with warnings, the unchecked, and those with a framework; then by path.
void sortByUrgency(std::vector<EnvironmentReport>& reports);

struct SavedAs {
    /// The version of EnvScope that saved it; it may be empty.
    QString release;
    bool isRedacted = false;
};

/// What the user did, for someone who is to help them.
struct Story {
    QString command;
    QString pastedError;
    QStringList fixesTried;
};

/// Everything that one scan found. Every front end shows this value and nothing else.
struct Scan {
    /// Empty for the computer that EnvScope ran on.
    QString machineLabel;
    int osBuild = 0;
    Inventory inventory;
    /// By urgency.
    std::vector<EnvironmentReport> environments;
    /// Those of the machine as a whole.
    std::vector<Finding> findings;
    std::vector<Notice> notices;
    /// Absent if the scan was limited to given environments.
    std::optional<WalkReport> search;
    bool wasCancelled = false;
    MachineFacts facts;
    /// In UTC, as ISO 8601; it may be empty.
    QString time;
    /// Set if it was read from a file. Anyone may have written that, so nothing in it is acted on.
    std::optional<SavedAs> saved;
    /// Only a report has one.
    Story story;

    bool hasError() const;
};

} // namespace envscope
