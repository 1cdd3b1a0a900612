#pragma once

#include "core/scan/explain.h"
#include "ui/session.h"

#include <QWidget>

class QPlainTextEdit;

namespace envscope::ui {

class Sheet;

/// Takes a traceback, and finds its environment and cause.
class ExplainPage : public QWidget {
    Q_OBJECT

public:
    explicit ExplainPage(Session& session);
    void explain(const QString& text);

signals:
    /// `scan` holds that one environment.
    void environmentWanted(const envscope::ui::ScanPtr& scan, const QString& remark);

private:
    void start();
    void present(const Answer& answer);
    void say(const QString& text);

    Session& session_;
    QPlainTextEdit* input_;
    Sheet* result_;
    Job job_;
};

} // namespace envscope::ui
