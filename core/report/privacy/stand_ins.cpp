#include "core/report/privacy/stand_ins.h"

#include "core/report/privacy/spellings.h"

namespace envscope::privacy {
namespace {

using Kind = Secret::Kind;

QString wordFor(Kind kind) {
    switch (kind) {
    case Kind::Credentials: return "credentials";
    case Kind::Token: return "token";
    case Kind::Query: return "query";
    case Kind::Uuid: return "uuid";
    case Kind::Path: return "path";
    case Kind::User: return "user";
    case Kind::Email: return "email";
    case Kind::Computer: return "computer";
    case Kind::Server: return "server";
    case Kind::Organization: break;
    }
    return "organization";
}

} // namespace

void StandIns::reserveThoseIn(const QString& text) {
    static const QRegularExpression standIn(standInPattern);
    for (const QRegularExpressionMatch& match : standIn.globalMatch(text)) {
        int& highest = highest_[match.captured(1)];
        highest = std::max({highest, 1, match.captured(2).toInt()});
    }
}

void StandIns::addOwn(const Secret& secret) {
    numbers_[{secret.kind, keyOf(secret.name)}] = 1;
    reserveThoseIn(of(secret));
}

void StandIns::add(const Secret& secret) {
    const QString key = keyOf(secret.name);
    const bool isOwnComputer = secret.kind == Kind::Server && numbers_.contains({Kind::Computer, key});
    if (secret.kind > Kind::Path && !isOwnComputer && !numbers_.contains({secret.kind, key}))
        numbers_[{secret.kind, key}] = ++highest_[wordFor(secret.kind)];
}

QString StandIns::of(const Secret& secret) const {
    const QString key = keyOf(secret.name);
    if (secret.kind == Kind::Server && numbers_.contains({Kind::Computer, key}))
        return u'<' + wordFor(Kind::Computer) + u'>';
    const auto number = numbers_.find({secret.kind, key});
    if (number == numbers_.end() || number->second == 1)
        return u'<' + wordFor(secret.kind) + u'>';
    return u'<' + wordFor(secret.kind) + QString::number(number->second) + u'>';
}

} // namespace envscope::privacy
