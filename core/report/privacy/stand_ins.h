#pragma once

#include "core/report/privacy/secret.h"

#include <QHash>

#include <map>

namespace envscope::privacy {

/// What a report shows in the place of each secret. Names are numbered, so that paths which differ still do.
class StandIns {
public:
    /// Keeps clear of the numbers in a text that was redacted before.
    void reserveThoseIn(const QString& text);
    /// One of the names of the scan's own user or computer, which all share the first stand-in.
    void addOwn(const Secret& secret);
    void add(const Secret& secret);
    QString of(const Secret& secret) const;

private:
    std::map<std::pair<Secret::Kind, QString>, int> numbers_;
    QHash<QString, int> highest_;
};

/// Matches any stand-in.
inline const QString standInPattern = R"(<([a-z]+)(\d{0,6})>)";

} // namespace envscope::privacy
