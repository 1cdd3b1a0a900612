#pragma once

#include "core/model/scan.h"

#include <algorithm>

namespace envscope {

/// One place in a traceback.
struct Frame {
    QString file;
    int line = 0;
    /// It is a module's own code, and so part of an import or the script itself.
    bool isTopLevel = false;
    /// The absolute names that its line imports.
    QStringList imports;
};

struct PastedException {
    /// Without its module, such as "ImportError".
    QString type;
    QString message;
    /// From the outermost.
    std::vector<Frame> frames;
};

/// Something that a message says is wrong.
struct Symptom {
    enum class Kind {
        /// The subject is the module.
        ModuleAbsent,
        /// The subject, a module, has no `name` to import.
        NameAbsent,
        /// The same, for an attribute.
        AttributeAbsent,
        /// The subject, a function or method, does not take what it was given. `name` is the keyword, if one
        /// is refused.
        CallRefused,
        /// A library did not load. The subject is the extension that needed it, if that is named.
        Library,
        /// A row of the table of messages. The subject is the module that prints it, if only one does.
        /// `name` is the part of a toolchain that it misses, if it is about one.
        Known,
        /// pip finds nothing for the subject, a requirement. `name` lists the releases that it saw.
        NoDistribution,
        /// pip cannot build the subject, if that is named, for want of a compiler.
        NoCompiler,
    };

    Kind kind = Kind::Known;
    QString subject;
    QString name;
    /// The code that met it; its file may be empty.
    Frame frame;
    /// For a known message: the rules whose findings account for it, and what it means without one.
    QStringList rules;
    Message meaning;
    /// For a call: the last frame before it came to the package of `frame`.
    Frame outer;
};

/// What a pasted text says, going by structure, codes and paths, since Windows' words may be in any language.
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
    /// The last few, in the order in which they were printed.
    std::vector<PastedException> exceptions;
    std::vector<Symptom> symptoms;

    /// Null if it has none of that kind.
    const Symptom* symptom(Symptom::Kind kind) const {
        const auto found = std::ranges::find(symptoms, kind, &Symptom::kind);
        return found == symptoms.end() ? nullptr : &*found;
    }
};

enum class AnswerKind {
    CauseFound,
    /// The environment is here, and nothing in it explains the message.
    NoCauseFound,
    /// The message names an environment that this machine does not have.
    NotOnThisMachine,
    /// The message does not say which environment it came from.
    NoEnvironmentNamed,
};

struct UsualCause {
    QString rule;
    Message text;
};

struct Answer {
    AnswerKind kind = AnswerKind::NoEnvironmentNamed;
    PastedError error;
    Message summary;
    /// Empty when the cause was found.
    std::vector<UsualCause> usualCauses;
    /// With the environments that fit, the likeliest first, and only those of their findings that fit.
    Scan scan;
    /// Nothing in the message points to an environment's fault.
    bool isUnrelated = false;
    /// Other environments that have the module which the message misses.
    QStringList worksIn;
};

/// Whether a program will start.
struct Check {
    QString path;
    Verdict verdict = Verdict::Unknown;
    Message summary;
    /// Why it was judged in that environment.
    Message choice;
    /// The other environments in which it would work.
    QStringList worksIn;
    /// With that one environment.
    Scan scan;
};

} // namespace envscope
