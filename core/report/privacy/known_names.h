#pragma once

#include "core/report/privacy/secret.h"
#include "core/report/privacy/spellings.h"
#include "core/report/privacy/vocabulary.h"

namespace envscope::privacy {

/// Finds names that are known to be private wherever else they occur, and spares the words that a report
/// needs.
class KnownNames {
public:
    explicit KnownNames(const Vocabulary& vocabulary) : vocabulary_(vocabulary) {}

    /// Each name, and then such parts as a surname or a domain. An earlier name wins over a later one.
    void add(const Secrets& secrets);
    /// Each has the `name` that was added, not the part or spelling that was found.
    Secrets in(const QString& text) const;
    /// The name that an 8.3 name such as `ALEXAN~1` is short for; null if there is none.
    const Secret* longFormOf(const QString& shortName) const;

private:
    /// The likelier a name is to be an ordinary word, the fewer places count.
    enum class Reach { Nowhere, Folders, WholeWords, Everywhere };

    struct Entry {
        Secret secret;
        Reach reach;
    };

    Reach reachOf(const QString& name) const;
    void addSpellings(const QString& name, const Secret& secret);
    void addShortNames(const QString& name, size_t id);
    bool counts(const NameIndex::Match& match, const QString& text) const;
    bool isInPackageName(const NameIndex::Match& match, const QString& text) const;

    const Vocabulary& vocabulary_;
    std::vector<Entry> entries_;
    NameIndex index_;
    QHash<QString, size_t> shortStems_;
};

} // namespace envscope::privacy
