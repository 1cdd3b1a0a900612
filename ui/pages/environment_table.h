#pragma once

#include "ui/session.h"
#include "ui/widgets/table.h"

namespace envscope::ui {

/// One line for each environment: does it work, will it use the GPU, and what is there to press?
class EnvironmentTable : public Table {
    Q_OBJECT

public:
    explicit EnvironmentTable(Session& session);

private:
    void fill();
    void measureRooms();

    Session& session_;
    QHash<QString, qint64> rooms_;
    Job measuring_;
};

/// What a filter searches of an environment, in lower case: its path, kind, users, imports, packages and
/// findings.
QString wordsOf(const EnvironmentReport& report);

} // namespace envscope::ui
