#pragma once

#include "core/rules/case.h"

namespace envscope {

/// An import that Python's own code stops, with the two sides of that: who asked, and who was to provide.
struct Failure {
    using Kind = Obstacle::Kind;

    Failure(const Case& subject, const ImportResult& failed);

    const ImportResult& import;
    const Obstacle& obstacle;
    /// The file that met the cause; empty if the import has no traceback.
    QString importerFile;
    /// Null if it is no package's.
    const Package* importer = nullptr;
    /// The file that lacks the name or submodule, is refused, or is itself at fault; it may be empty.
    QString providerFile;
    const Package* provider = nullptr;
    /// The dotted module that would have let the import go on; it may be empty.
    QString wanted;

    bool is(Kind kind) const { return obstacle.kind == kind; }
    /// No file was found for `wanted`, and none that should have defined it.
    bool lacksModule() const {
        return is(Kind::ModuleAbsent) || (is(Kind::NameAbsent) && providerFile.isEmpty());
    }
    /// Every file that had a part in it, the provider's first and then from the cause outwards.
    QStringList files() const;
    /// The importer's package, or else its file or the module, for a sentence.
    Argument importerName() const;
    /// One sentence on what went wrong, which blames nobody.
    Message symptom() const;
};

/// Such as "diffusers 0.27.2".
Argument releaseOf(const Package& package);
/// Normalised; empty for null.
QString packageName(const Package* package);

} // namespace envscope
