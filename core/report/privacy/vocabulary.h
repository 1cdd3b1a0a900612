#pragma once

#include "core/model/scan.h"

#include <QSet>

namespace envscope::privacy {

/// The words that a report needs: those of EnvScope's own strings, and the names of a scan's packages and
/// frameworks. Letter case counts for nothing.
class Vocabulary {
public:
    explicit Vocabulary(const Scan& scan);

    /// A package, a usual folder such as `lib`, or a default name such as `admin`.
    bool isTerm(const QString& word) const;
    /// A term, or a word of a sentence.
    bool isWord(const QString& word) const;
    /// As `vision` is of `torchvision`.
    bool isPartOfWord(const QString& word) const;
    bool isPackage(const QString& name) const;

private:
    void addPackage(const QString& name);

    QSet<QString> packages_;
    QString packageWords_;
};

/// Its words, whatever separates them.
QStringList wordsOf(const QString& name);

} // namespace envscope::privacy
