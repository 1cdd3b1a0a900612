#include "core/knowledge/usual_causes.h"

#include "core/knowledge/tables.h"

#include <QJsonArray>

namespace envscope {

std::vector<UsualCause> usualCausesOf(int winerror) {
    std::vector<UsualCause> causes;
    for (const QJsonObject& row : verifiedRows(readTable("usual_causes").value("causes"))) {
        if (row["winerrors"].toArray().contains(winerror))
            causes.push_back({row["rule"].toString(), toMessage(row["text"])});
    }
    if (causes.empty() && winerror != 0)
        return usualCausesOf(0);
    return causes;
}

} // namespace envscope
