#include "core/inventory/editable_finders.h"

#include "core/base/ospath.h"

#include <QRegularExpression>

namespace envscope {
namespace {

QString unescaped(const QString& literal) {
    static const QRegularExpression escape(R"(\\(?:u([0-9a-fA-F]{4})|U([0-9a-fA-F]{8})|([\\'"])))");
    QString text;
    qsizetype end = 0;
    for (const auto& match : escape.globalMatch(literal)) {
        const char32_t code = QString(match.captured(1) + match.captured(2)).toUInt(nullptr, 16);
        text += literal.mid(end, match.capturedStart() - end);
        text += code == 0 ? match.captured(3) : QString::fromUcs4(&code, 1);
        end = match.capturedEnd();
    }
    return text + literal.mid(end);
}

} // namespace

void readEditableFinders(const Disk& disk, const QString& site, Environment& environment) {
    static const QRegularExpression mapping(R"(^MAPPING\b.*)", QRegularExpression::MultilineOption);
    static const QRegularExpression pair(R"(["'](\w+)["']:\s*(["'])(.+?)\2)");
    for (const QString& finder : disk.files(site, u"__editable__*_finder.py")) {
        const QString line = mapping.match(disk.readText(finder).value_or(QString())).captured();
        for (const auto& match : pair.globalMatch(line))
            environment.editableModules.insert(match.captured(1),
                                               ospath::parent(ospath::clean(unescaped(match.captured(3)))));
    }
}

} // namespace envscope
