#pragma once

#include "core/base/message.h"
#include "core/model/journal_entry.h"
#include "ui/session.h"

#include <QWidget>

namespace envscope::ui {

class Sheet;

/// The fixes that were applied to the machine, newest first, each with its undo.
class HistoryPage : public QWidget {
    Q_OBJECT

public:
    /// It first settles any fix that was cut short.
    explicit HistoryPage(Session& session);

signals:
    void recovered(const QString& message);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct History {
        std::vector<Entry> entries;
        /// The room that each one's kept files take, by its number.
        QMap<int, qint64> keptBytes;
        Messages problems;
    };

    void reload();
    void present(const History& history);
    QWidget* cardOf(const Entry& entry, qint64 keptBytes);

    Session& session_;
    Sheet* sheet_;
    Job reading_;
    Job recovering_;
};

} // namespace envscope::ui
