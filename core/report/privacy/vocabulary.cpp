#include "core/report/privacy/vocabulary.h"

#include "core/model/imports.h"
#include "core/report/privacy/secret.h"

#include <QFile>

namespace envscope::privacy {
namespace {

struct OwnWords {
    QSet<QString> terms;
    QSet<QString> all;
    QString joined;
};

QSet<QString> toSet(const QString& words) {
    const QStringList list = words.simplified().split(u' ');
    return {list.begin(), list.end()};
}

/// cmake/vocabulary.cmake gathers them at each build.
const OwnWords& ownWords() {
    static const OwnWords words = [] {
        QFile file(":/tables/vocabulary.txt");
        if (!file.open(QIODevice::ReadOnly))
            qFatal("The vocabulary is not built in.");
        const QString defaultNames = "admin administrator desktop dev guest lab laptop localhost owner pc "
                                     "personal root test ubuntu user work workgroup ";
        const QString text = defaultNames + QString::fromLatin1(file.readAll());
        return OwnWords{toSet(text.section(u'\n', 0, 0)), toSet(text), text};
    }();
    return words;
}

} // namespace

QStringList wordsOf(const QString& name) {
    static const QRegularExpression separators = pattern(R"([\s._,'’+-]+)");
    return name.split(separators, Qt::SkipEmptyParts);
}

Vocabulary::Vocabulary(const Scan& scan) {
    QSet<QString> names;
    for (const EnvironmentReport& report : scan.environments) {
        for (const Package& package : report.environment.packages)
            names.insert(package.name);
        // Any other module may be the user's own, and named after them.
        for (const ImportResult& import : report.imports) {
            if (isProminent(report, import))
                names.insert(import.module);
        }
    }
    for (const QString& name : std::as_const(names))
        addPackage(name);
}

void Vocabulary::addPackage(const QString& name) {
    const QStringList words = wordsOf(name.toLower());
    packages_.insert(words.join(u'-'));
    // The first of several words may be the author, as in `jsmith-utils`.
    packageWords_ += words.mid(words.size() > 1 ? 1 : 0).join(u' ') + u' ';
}

bool Vocabulary::isTerm(const QString& word) const {
    return ownWords().terms.contains(word.toLower()) || isPackage(word);
}

bool Vocabulary::isWord(const QString& word) const {
    return ownWords().all.contains(word.toLower()) || isPackage(word);
}

bool Vocabulary::isPartOfWord(const QString& word) const {
    return ownWords().joined.contains(word.toLower()) || packageWords_.contains(word.toLower());
}

bool Vocabulary::isPackage(const QString& name) const {
    return packages_.contains(wordsOf(name.toLower()).join(u'-'));
}

} // namespace envscope::privacy
