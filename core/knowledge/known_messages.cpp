#include "core/knowledge/known_messages.h"

#include "core/knowledge/tables.h"

#include <algorithm>

namespace envscope {

std::vector<Symptom> knownMessagesIn(const QString& text) {
    std::vector<Symptom> found;
    for (const QJsonObject& row : verifiedRows(readTable("known_messages").value("messages"))) {
        if (std::ranges::any_of(toStrings(row["words"]),
                                [&](const QString& words) { return text.contains(words); }))
            found.push_back({.subject = row["module"].toString(),
                             .name = row["part"].toString(),
                             .rules = toStrings(row["rules"]),
                             .meaning = toMessage(row["text"])});
    }
    return found;
}

} // namespace envscope
