#include "core/report/privacy/path_secrets.h"

#include "core/base/ospath.h"

namespace envscope::privacy {
namespace {

using Kind = Secret::Kind;

QRegularExpression pathPattern(QString text) {
    // A path starts a word, or follows a compiler's flag such as -L.
    return pattern(text.replace("OPENING", R"((?:(?<![^\s"'`;:=,(\[])|(?<=-[IL])))")
                       // Python's messages double each backslash.
                       .replace("SLASH", R"([\\/]++)")
                       .replace("FOLDER", R"([^\\/:;"<>|*?\s][^\\/:;"<>|*?\n]{0,254})")
                       .replace("WORD", R"([^\\/:;"<>|*?\s]{1,255})")
                       .replace("SERVER", R"(\w[\w.$-]{0,254})"));
}

bool endsAtSeparator(const Secret& secret, const QString& text) {
    return secret.end < text.size() && (text[secret.end] == u'\\' || text[secret.end] == u'/') &&
           !secret.name.endsWith(u' ');
}

bool isBelowPackages(const Secret& secret, const QString& text) {
    static const QRegularExpression below = pattern(R"((?:site|dist)-packages[\\/][^\s;:"']*\z)");
    constexpr qsizetype longestPath = 1000;
    const qsizetype length = std::min(secret.start, longestPath);
    return text.sliced(secret.start - length, length).contains(below);
}

} // namespace

const std::vector<PathSecrets::Form>& PathSecrets::fixedForms() {
    static const std::vector<Form> forms{
        {Kind::User,
         pathPattern(R"((?:\b[a-z]:|/[a-z]\b)SLASH(?:Users|Documents and Settings)SLASH(FOLDER))")},
        // A large site sorts its homes by their first letter.
        {Kind::User, pathPattern(R"((?:OPENING|file://)/(?:home|Users)SLASH(?:\w/(?=\w))?(WORD))")},
        {Kind::User,
         pathPattern(R"(/(?:users?|\w{0,20}homes?(?:[_-]?(?:dirs?|\d+))?|people|staff|students?|scratch)/++)"
                     R"((?:\w/(?=\w))?(WORD))"),
         true},
        {Kind::User,
         pathPattern(R"(\\(?:users?|homes?(?:dirs?|\d+)?|profiles|staff|students?)\$?\\++(FOLDER))"), true},
        // A domain's accounts are below its name.
        {Kind::User, pathPattern(R"(/home/(?:(?-i:[A-Z][A-Z0-9-]{1,14})|(?:[\w-]{1,63}\.){2,8}\w+)/(WORD))"),
         true},
        // What only a home holds, wherever it is.
        {Kind::User,
         pathPattern(
             R"([\\/](FOLDER)SLASH(?=(?:AppData|\.local|\.pyenv|\.virtualenvs|\.conda[\\/]+envs)\b))"),
         true},
        {Kind::User, pathPattern(R"(OPENING~([a-z][\w.-]{1,63})/)"), true},
        {Kind::User, pathPattern(R"(OPENING\\{2,}SERVERSLASH([\w.-]{3,64})\$(?![\w$]))"), true},
        {Kind::User, pathPattern(R"([^\\/] Dropbox\\++((?-i:\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+){1,3}))\\)"),
         true},

        {Kind::Server, pathPattern(R"(OPENING(?<!\b[a-z]:)\\{2,}+(?:[?.]SLASHUNCSLASH)?(SERVER))")},
        {Kind::Server, pathPattern(R"((?:\?SLASHUNCSLASH|\bfile:(?://|/{4,5})(?![a-z][:|]))(SERVER))")},
        {Kind::Server, pathPattern(R"((?:OPENING(?<!:)|/[\w.-]{1,255}:)//(SERVER)/)"), true},
        {Kind::Server, pathPattern(R"((?:OPENING/(?:net|afs)/|/gvfs/[\w-]+:(?:server|host)=)(SERVER))"),
         true},

        {Kind::Organization,
         pathPattern(R"((?<!\w)(?:(?:OneDrive|SharePoint|Google Drive|Box|Dropbox|Nextcloud|ownCloud|Egnyte))"
                     R"( [-–] |OneDrive-(?:SharedLibraries-)?|Dropbox-|Creative Cloud Files +)(FOLDER))")},
        {Kind::Organization, pathPattern(R"((?:Dropbox|Box|Google Drive|My Drive) \(([^\\/()]{1,255})\))")},
        {Kind::Organization, pathPattern(R"([\\/](FOLDER)(?<! -)(?: Dropbox| - Google Drive)(?![^\\/;"']))")},
        {Kind::Organization, pathPattern(R"([\\/](?:Shared drives|Team Drives)SLASH(FOLDER))")},
        // SharePoint syncs a library to `Organization\Site - Library` in the profile.
        {Kind::Organization,
         pathPattern(R"(UsersSLASH[^\\/]{1,255}SLASH(?!OneDrive)(FOLDER)SLASHFOLDER - )"
                     R"((?:Do[ck]ument\w{0,2}|General|Allgemein|文档|ドキュメント)(?![^\\/;"']))"),
         true}};
    return forms;
}

PathSecrets::PathSecrets(const MachineFacts& facts, const Vocabulary& vocabulary)
    : vocabulary_(vocabulary), users_(facts.users), forms_(fixedForms()) {
    const QString homes = ospath::parent(facts.home);
    if (ospath::name(homes).size() < 2 || vocabulary.isTerm(ospath::name(homes)))
        return;
    static const QRegularExpression separators(R"([\\/]+)");
    QStringList folders = homes.split(separators, Qt::SkipEmptyParts);
    for (QString& folder : folders)
        folder = QRegularExpression::escape(folder);
    const QString name = pathPattern(ospath::isPosix(homes) ? "SLASH(WORD)" : "SLASH(FOLDER)").pattern();
    forms_.push_back({Kind::User, pattern(R"((?<!\w))" + folders.join(R"([\\/]+)") + name), true});
}

/// A folder's name may have spaces, and a sentence may go on after it: `C:\Users\Ann Lee is not on PATH`.
qsizetype PathSecrets::lengthBeforeProse(const Secret& secret, const QString& text) const {
    static const QRegularExpression laterWord = pattern(R"((?|[.,)'\]] (\p{L}+)| ((?-i:\p{Ll})+)\b))");
    static const QRegularExpression lastWord = pattern(R"((\p{L}+)\P{L}*\z)");
    static const QRegularExpression ending = pattern(R"((?: \((?-i:[a-z\d]).*|[\s.,)'\]]+)\z)");
    const bool isWhole = endsAtSeparator(secret, text);
    const QString name = isWhole ? secret.name : QString(secret.name).remove(ending);
    // "University of the Arts" has such words itself.
    if (secret.kind == Kind::Organization &&
        (isWhole || !vocabulary_.isWord(lastWord.match(name).captured(1))))
        return name.size();
    for (const QRegularExpressionMatch& word : laterWord.globalMatch(name)) {
        if (vocabulary_.isWord(word.captured(1)))
            return word.capturedStart();
    }
    return name.size();
}

bool PathSecrets::isHarmless(const Form& form, const Secret& secret, const QString& text) const {
    static const QRegularExpression file =
        pattern(R"(\.(?:py[cdw]?|dll|exe|so|txt|json|cfg|pth)(?:\.\d+)*\z)");
    if (secret.name.isEmpty() ||
        ospath::matchesAny(secret.name, {u"Public", u"Default", u"Default User", u"All Users", u"Shared",
                                         u"Personal", u"systemprofile", u"LocalService", u"NetworkService",
                                         u"linuxbrew", u"localhost", u"wsl$", u"wsl.localhost"}))
        return true;
    if (!form.isDoubtful)
        return false;
    const bool isOwn = secret.kind == Kind::User && users_.contains(secret.name, Qt::CaseInsensitive);
    return isBelowPackages(secret, text) ||
           (!isOwn && (vocabulary_.isTerm(secret.name) || secret.name.contains(file)));
}

Secrets PathSecrets::in(const QString& text) const {
    Secrets all;
    for (const Form& form : forms_) {
        for (const QRegularExpressionMatch& match : form.pattern.globalMatch(text)) {
            Secret secret = captured(form.kind, match);
            secret.name.truncate(lengthBeforeProse(secret, text));
            secret.end = secret.start + secret.name.size();
            if (!isHarmless(form, secret, text))
                all.push_back(secret);
        }
    }
    return all;
}

} // namespace envscope::privacy
