#include "core/report/redaction.h"

#include "core/base/ospath.h"
#include "core/report/privacy/address_secrets.h"
#include "core/report/privacy/known_names.h"
#include "core/report/privacy/path_secrets.h"
#include "core/report/privacy/readings.h"
#include "core/report/privacy/stand_ins.h"
#include "core/report/scan_texts.h"

#include <QCoreApplication>

#include <algorithm>
#include <set>

namespace envscope {
namespace {

using namespace privacy;
using Kind = Secret::Kind;

/// What `find` sees in any reading of the text, by its place in the text itself.
Secrets inAnyReading(const QString& text, const auto& find) {
    Secrets all;
    for (const Reading& reading : readingsOf(text)) {
        for (const Secret& each : find(reading.text))
            all.push_back({each.kind, reading.originOf(each.start), reading.originOf(each.end), each.name});
    }
    return all;
}

/// In order, with those that overlap made one. The longest says what it is, or of equals the first.
Secrets merged(Secrets secrets) {
    std::ranges::stable_sort(secrets, {}, &Secret::start);
    Secrets all;
    qsizetype longest = 0;
    for (const Secret& secret : secrets) {
        if (all.empty() || secret.start >= all.back().end) {
            all.push_back(secret);
            longest = secret.size();
            continue;
        }
        Secret& last = all.back();
        last.end = std::max(last.end, secret.end);
        if (secret.size() > longest) {
            last = {secret.kind, last.start, last.end, secret.name};
            longest = secret.size();
        }
    }
    return all;
}

Secrets namesIn(const MachineFacts& facts) {
    Secrets all;
    for (const auto& [kind, names] :
         {std::pair(Kind::User, facts.users), std::pair(Kind::Computer, facts.computers),
          std::pair(Kind::Organization, facts.organizations)}) {
        for (const QString& name : names)
            all.push_back({.kind = kind, .name = name});
    }
    return all;
}

/// First finds each secret that its form gives away, in all texts. Then hides those, and the same names
/// wherever else they are.
class Redactor {
public:
    Redactor(const Scan& scan, Names names)
        : hidesNames_(names == Names::Hidden), vocabulary_(scan), paths_(scan.facts, vocabulary_),
          known_(vocabulary_) {
        withTexts(scan, [this](const QString& text) {
            if (!texts_.contains(text))
                study(text);
            return QString();
        });
        Secrets own;
        if (hidesNames_)
            own = namesIn(scan.facts);
        learn(std::move(own));
    }

    QString hide(const QString& text) {
        Studied& studied = texts_[text];
        if (!studied.shown)
            studied.shown = replaced(text, std::move(studied.secrets));
        return *studied.shown;
    }

private:
    /// The same few paths occur thousands of times.
    struct Studied {
        Secrets secrets;
        std::optional<QString> shown;
    };

    Secrets givenAwayIn(const QString& text) const {
        Secrets all = addressSecretsIn(text);
        if (hidesNames_)
            std::ranges::move(paths_.in(text), std::back_inserter(all));
        else
            std::erase_if(all, [](const Secret& each) { return !each.isAlwaysHidden(); });
        return all;
    }

    void study(const QString& text) {
        standIns_.reserveThoseIn(text);
        const Secrets found = inAnyReading(text, [this](const QString& each) { return givenAwayIn(each); });
        const Secrets& secrets = texts_.insert(text, {merged(found)})->secrets;
        for (const Secret& secret : secrets)
            names_.insert({secret.kind, secret.name});
        // A token counts even inside a longer secret.
        for (const Secret& secret : found) {
            if (secret.kind == Kind::Token)
                names_.insert({secret.kind, secret.name});
        }
    }

    void learn(Secrets names) {
        for (const Secret& own : names) {
            if (own.kind != Kind::Organization)
                standIns_.addOwn(own);
        }
        for (const auto& [kind, name] : names_) {
            if (!name.contains(u'~') && !name.startsWith(u'<'))
                names.push_back({.kind = kind, .name = name});
        }
        for (const Secret& name : names)
            standIns_.add(name);
        known_.add(names);
    }

    QString standInFor(const Secret& secret) const {
        if (secret.kind > Kind::Path) {
            if (const Secret* longForm = known_.longFormOf(secret.name))
                return standIns_.of(*longForm);
        }
        return standIns_.of(secret);
    }

    QString replaced(const QString& text, Secrets secrets) const {
        std::ranges::move(inAnyReading(text, [this](const QString& each) { return known_.in(each); }),
                          std::back_inserter(secrets));
        if (secrets.empty())
            return text;
        QString shown;
        qsizetype done = 0;
        for (const Secret& secret : merged(std::move(secrets))) {
            shown += text.sliced(done, secret.start - done) + standInFor(secret);
            done = secret.end;
        }
        return shown + text.sliced(done);
    }

    bool hidesNames_;
    Vocabulary vocabulary_;
    PathSecrets paths_;
    KnownNames known_;
    StandIns standIns_;
    QHash<QString, Studied> texts_;
    /// Sorted, so that two scans of one machine number them alike.
    std::set<std::pair<Kind, QString>> names_;
};

} // namespace

Scan redacted(const Scan& scan, Names names) {
    Redactor redactor(scan, names);
    Scan shared = withTexts(scan, [&](const QString& text) { return redactor.hide(text); });
    SavedAs as = scan.saved.value_or(SavedAs{QCoreApplication::applicationVersion()});
    if (names == Names::Hidden) {
        as.isRedacted = true;
        shared.facts.users.clear();
        shared.facts.computers.clear();
        shared.facts.organizations.clear();
        shared.facts.home.clear();
    }
    shared.saved = as;
    shared.time = scan.time;
    return shared;
}

bool couldHide(const QString& shown, const QString& real) {
    static const QRegularExpression standIn(standInPattern);
    QStringList kept = ospath::key(shown).split(standIn);
    for (QString& part : kept)
        part = QRegularExpression::escape(part);
    return ospath::key(real).contains(
        QRegularExpression(QRegularExpression::anchoredPattern(kept.join(R"([^\\/]+)"))));
}

} // namespace envscope
