#include "tests/report/planted_secrets.h"

#include "core/base/quoting.h"
#include "core/report/scan_fields.h"
#include "core/rules/common_fixes.h"

#include <QJsonValue>
#include <QRandomGenerator>

#include <functional>
#include <ranges>

namespace envscope::test {
namespace {

/// Gives each list one item and each text a value, by the list of fields alone.
class Filler {
public:
    explicit Filler(std::function<QString()> nextText) : nextText_(std::move(nextText)) {}

    void always(const char* /*name*/, auto& value) { fill(value); }
    void added(const char* /*name*/, auto& value) { fill(value); }
    void optional(const char* /*name*/, auto& value) { fill(value); }
    void pieces(const char* /*name*/, auto& value) { fill(value); }
    static void id(const char* /*name*/, const QString& /*value*/) {}
    static void derived(const char* /*name*/, const QJsonValue& /*value*/) {}
    static bool has(const char* /*name*/, bool /*isInScan*/) { return true; }
    void object(const char* /*name*/, const auto& fields) { fields(*this); }
    void object(const char* /*name*/, auto& value, const auto& fields) { fields(*this, value.emplace()); }

    template <typename Value>
    static void choice(const char* /*name*/, Value& value, scanjson::Word<Value> one,
                       scanjson::Word<Value> /*other*/) {
        value = one.value;
    }

private:
    template <typename Value>
    void fill(Value& value) {
        if constexpr (std::is_same_v<Value, QString>)
            value = nextText_();
        else if constexpr (std::is_same_v<Value, QMap<QString, QString>>)
            value.insert(nextText_(), nextText_());
        else if constexpr (requires { value.emplace_back(); })
            fill(value.emplace_back());
        else if constexpr (requires { scanjson::fields(*this, value); })
            scanjson::fields(*this, value);
    }

    std::function<QString()> nextText_;
};

QString randomWord(QRandomGenerator& random) {
    QString word;
    while (word.size() < 9)
        word += QChar(u'a' + random.bounded(26));
    return word;
}

/// Each has `%1` for a secret that nothing else in the scan tells of.
const QStringList givenAway{R"(C:\Users\Zoë %1\x)",
                            "/nfs/home/%1/lib",
                            "/vol/%1/.local/bin",
                            R"(D:\OneDrive - Émile %1\x)",
                            R"(D:\Dropbox (%1)\x)",
                            R"(G:\%1@example.com - Google Drive\x)",
                            R"(\\%1.example\tools)",
                            R"(\\?\UNC\%1\tools)",
                            "//%1/tools",
                            "https://conda.example/%1/team/repo",
                            "https://%1.example/simple",
                            "https://bob:%1@pypi.org/simple",
                            "https://conda.anaconda.org/t/%1/main",
                            "https://github.com/a/b?key=%1"};

QString encoded(const QString& text, int encoding) {
    switch (encoding) {
    case 0: return pythonString(text);
    case 1: return QString::fromLatin1(text.toUtf8().toPercentEncoding());
    case 2: return text.normalized(QString::NormalizationForm_D);
    default: return text;
    }
}

} // namespace

PlantedSecrets::PlantedSecrets(quint32 seed) {
    QRandomGenerator random(seed);
    const auto newSecret = [&] { return secrets_.emplace_back(randomWord(random)); };
    const MachineFacts own{
        .users = {"Jürgen " + newSecret()}, .computers = {newSecret()}, .organizations = {newSecret()}};
    const QStringList known = own.users + own.computers + own.organizations;

    const auto anySecret = [&]() -> QString {
        if (random.bounded(4) == 0)
            return known[random.bounded(known.size())];
        return givenAway[random.bounded(givenAway.size())].arg(newSecret());
    };
    Filler filler([&] {
        const QString secret = anySecret();
        return QString(encoded(secret, random.bounded(5)) + " and " + harmless);
    });
    scanjson::fields(filler, scan_);
    // These are the names to hide, and no report has them.
    const QStringList replaced = scan_.facts.users + scan_.facts.computers + scan_.facts.organizations
                                 << scan_.facts.home;
    secrets_.removeIf([&](const QString& secret) {
        return !known.join(u' ').contains(secret) && replaced.join(u' ').contains(secret);
    });
    scan_.facts.users = own.users;
    scan_.facts.computers = own.computers;
    scan_.facts.organizations = own.organizations;
    scan_.facts.home.clear();
}

QStringList PlantedSecrets::leaksIn(const QString& report) const {
    const QString text = report.toLower();
    QStringList leaks = secrets_;
    leaks.removeIf([&](const QString& secret) { return !text.contains(secret); });
    return leaks;
}

} // namespace envscope::test
