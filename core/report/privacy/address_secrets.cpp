#include "core/report/privacy/address_secrets.h"

#include "core/knowledge/public_servers.h"

#include <QSet>

namespace envscope::privacy {
namespace {

using Kind = Secret::Kind;

QString serversPattern(QStringList domains) {
    for (QString& domain : domains)
        domain = QRegularExpression::escape(domain);
    return R"((?:[\w-]+\.){0,4}(?:)" + domains.join(u'|') + u')';
}

/// Its owner chooses every path.
bool isPublisher(const QString& server) {
    static const QRegularExpression servers =
        pattern(QRegularExpression::anchoredPattern(serversPattern(publicServers().publishers)));
    return server.contains(servers);
}

bool isThisComputer(const QString& server) {
    return server.compare(u"localhost", Qt::CaseInsensitive) == 0 || server == u"127.0.0.1" ||
           server == u"[::1]";
}

bool isPackageFile(const QString& name) {
    static const QRegularExpression file = pattern(R"(^[\w.+%-]+\.(?:whl|conda|tar\.bz2|tar\.gz)\z)");
    return name.contains(file);
}

/// People name folders with words and versions, and nobody generates those.
bool looksGenerated(const QString& segment) {
    static const QRegularExpression chosen(
        R"(^(?:(?:[A-Z]?[a-z]{1,15}(?![a-z])|[A-Z]{1,7}(?![A-Z]{2})){0,3}[0-9]{0,4}(?:[-_.+@]|\z))++\z)");
    static const QRegularExpression longRun("[A-Za-z0-9]{20}");
    return segment.size() >= 8 && !isPackageFile(segment) &&
           (!segment.contains(chosen) || segment.contains(longRun));
}

void addPathSecrets(Secrets& all, const QString& server, const QString& path, qsizetype start) {
    const bool mayHoldTokens = !isPublisher(server);
    QString previous;
    qsizetype at = start;
    for (const QString& segment : path.split(u'/')) {
        const bool isToken =
            previous == u"t" || previous == u"token" || (mayHoldTokens && looksGenerated(segment));
        if (isToken && !segment.isEmpty())
            all.push_back({Kind::Token, at, at + segment.size(), segment});
        at += segment.size() + 1;
        previous = segment;
    }
    // A token may look like any word, so none of a private path is safe but a package's file.
    const qsizetype last = path.lastIndexOf(u'/');
    const qsizetype end = isPackageFile(path.mid(last + 1)) ? last : path.size();
    if (!isPublicServer(server) && end > 1)
        all.push_back({Kind::Path, start + 1, start + end});
}

void addUrls(Secrets& all, const QString& text) {
    // A password may hold any character, and a full stop after an address belongs to the sentence.
    static const QRegularExpression url = pattern(
        QString(R"((?:https?|(?<![\w/])(?!file:)[a-z][a-z0-9+]{1,15})://)"
                R"((?:([^\s/]{0,2000}|[^\s/@:]{0,200}:(?!\d{1,5}/)[^\s@]{0,200}(?:@[^\s/]{0,200})?)@)?)"
                R"((\[[0-9a-f:.]+\]|<\w+>|[\w.-]*\w)(?::\d+)?(/(?:(?![?#])CHAR)*+)?)"
                R"((?:\?(CHAR++)|#(?!egg=|subdirectory=|sha\d+=|md5=)(?=[\w-]+=)(CHAR++))?)")
            .replace("CHAR", R"((?:(?!;[a-z]:|[.,;:)']{1,5}(?:\s|\z))[^\s"\\]))"));
    for (const QRegularExpressionMatch& match : url.globalMatch(text)) {
        const QString server = match.captured(2);
        if (match.capturedLength(1) > 0 && match.captured(1) != u"git")
            all.push_back(captured(Kind::Credentials, match));
        if (!isPublicServer(server) && !isThisComputer(server) && !server.startsWith(u'<'))
            all.push_back(captured(Kind::Server, match, 2));
        addPathSecrets(all, server, match.captured(3), match.capturedStart(3));
        if (match.lastCapturedIndex() > 3)
            all.push_back(captured(Kind::Query, match, match.lastCapturedIndex()));
    }
}

void addEmails(Secrets& all, const QString& text) {
    // Not a symbol's version, as in `cublasCreate@libcublas.so.12`.
    static const QRegularExpression email =
        pattern(R"((?<![\w.%+-])(?:GoogleDrive-)?+((?!git@)\w[\w.%+'-]{0,63}+@)"
                R"((?:[\w-]{1,63}\.){1,8}(?!(?:so|dll|pyd|exe|png)\b)\p{L}{2,24})(?!\p{L}|\.\w))");
    // In a URL, the same form is credentials and a server.
    QSet<qsizetype> endsOfCredentials;
    for (const Secret& known : all) {
        if (known.kind == Kind::Credentials)
            endsOfCredentials.insert(known.end);
    }
    for (const QRegularExpressionMatch& match : email.globalMatch(text)) {
        if (!endsOfCredentials.contains(text.indexOf(u'@', match.capturedStart(1))))
            all.push_back(captured(Kind::Email, match));
    }
}

} // namespace

bool isPublicServer(const QString& server) {
    static const QRegularExpression servers =
        pattern(QRegularExpression::anchoredPattern(serversPattern(publicServers().hosting)));
    return isPublisher(server) || server.contains(servers);
}

QString publicUrlPattern() {
    // On a hosting site the first folder is an account, which may be the user's.
    return QString(R"(://%1(?![\w.@:-])[^\s"]*|://%2(?![\w.@:-]))")
        .arg(serversPattern(publicServers().publishers), serversPattern(publicServers().hosting));
}

Secrets addressSecretsIn(const QString& text) {
    static const std::vector<std::pair<Kind, QRegularExpression>> forms{
        {Kind::Uuid, pattern(R"(\b(?:GPU|MIG)-([0-9a-f]{4,}(?:-[0-9a-f]+)*))")},
        {Kind::Uuid, pattern(R"(\bS-1-(?:5-21|12-1)-(\d+(?:-\d+){2,3}))")},
        {Kind::Token, pattern(R"((?:(?:token|passw(?:or)?d|secret|api[_-]?key)=|--(?:token|password) |)"
                              R"(Authorization: \w+ )["']?([^\s"'&;,]+))")},
        {Kind::Token,
         QRegularExpression(R"(\b((?:hf_|gh[pousr]_|github_pat_|glpat-|pypi-)(?=\w*[A-Z])[\w-]{20,}))")},
        {Kind::Server, pattern(R"((?<![\w/])git@([\w.-]*\w):)")}};
    Secrets all;
    if (text.contains(u"://"))
        addUrls(all, text);
    if (text.contains(u'@'))
        addEmails(all, text);
    for (const auto& [kind, form] : forms) {
        for (const QRegularExpressionMatch& match : form.globalMatch(text)) {
            if (!isPublicServer(match.captured(1)))
                all.push_back(captured(kind, match));
        }
    }
    return all;
}

} // namespace envscope::privacy
