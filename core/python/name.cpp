#include "core/python/name.h"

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

} // namespace envscope
