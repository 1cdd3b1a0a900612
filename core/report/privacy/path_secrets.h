#pragma once

#include "core/report/privacy/secret.h"
#include "core/report/privacy/vocabulary.h"

namespace envscope::privacy {

/// Finds the names that their place in a path gives away: the owners of home folders, servers, and the
/// organizations in the folders of cloud drives.
class PathSecrets {
public:
    PathSecrets(const MachineFacts& facts, const Vocabulary& vocabulary);

    Secrets in(const QString& text) const;

private:
    struct Form {
        Secret::Kind kind;
        /// Its first group is the name.
        QRegularExpression pattern;
        /// Other folders have this form too, so a usual folder's name is no secret here.
        bool isDoubtful = false;
    };

    static const std::vector<Form>& fixedForms();
    qsizetype lengthBeforeProse(const Secret& secret, const QString& text) const;
    bool isHarmless(const Form& form, const Secret& secret, const QString& text) const;

    const Vocabulary& vocabulary_;
    QStringList users_;
    std::vector<Form> forms_;
};

} // namespace envscope::privacy
