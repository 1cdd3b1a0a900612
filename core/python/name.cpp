#include "core/python/name.h"

#include <QStringList>
#include <algorithm>

namespace envscope {

QString normalName(QStringView name) {
    QString normal;
    normal.reserve(name.size());
    for (const QChar character : name) {
        if (character != u'-' && character != u'_' && character != u'.')
            normal += character.toLower();
        else if (!normal.endsWith(u'-'))
            normal += u'-';
    }
    return normal;
}

bool isModuleName(const QString& dottedName) {
    return std::ranges::all_of(dottedName.split(u'.'), [](const QString& name) {
        return !name.isEmpty() && !name[0].isDigit() &&
               std::ranges::all_of(name, [](QChar c) { return c.isLetterOrNumber() || c == u'_'; });
    });
}

} // namespace envscope
