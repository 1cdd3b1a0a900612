#include "core/report/story.h"

#include "core/report/repair_wording.h"

#include <algorithm>

namespace envscope {
namespace {

QStringList lastOf(const QStringList& lines, qsizetype count) {
    return lines.last(std::min(count, lines.size()));
}

} // namespace

QString endOfPasted(const QString& text) {
    constexpr qsizetype maxLines = 40;
    constexpr qsizetype maxLength = 600;
    QStringList lines = lastOf(text.trimmed().remove(u'\r').split(u'\n'), maxLines);
    for (QString& line : lines) {
        if (line.size() > maxLength)
            line = "…";
    }
    return lines.join(u'\n');
}

QStringList fixesTriedIn(const Scan& scan, const std::vector<Entry>& journal) {
    constexpr qsizetype most = 10;
    QStringList lines;
    for (const Entry& entry : journal) {
        const auto isIts = [&](const EnvironmentReport& each) {
            return each.environment.path == entry.environment;
        };
        if (entry.environment.isEmpty() || std::ranges::any_of(scan.environments, isIts))
            lines.append(QString(wording::describe(entry) + "  " + entry.environment).trimmed());
    }
    return lastOf(lines, most);
}

} // namespace envscope
