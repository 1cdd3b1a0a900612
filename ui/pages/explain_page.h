#pragma once

#include "core/report/wording.h"
#include "core/scan/pasted/explain.h"
#include "ui/session.h"

#include <QWidget>

class QPlainTextEdit;

namespace envscope::ui {

class Sheet;

/// Takes a traceback or a program, and finds its environment and what stops it there.
class ExplainPage : public QWidget {
    Q_OBJECT

public:
    explicit ExplainPage(Session& session);
    void explain(const QString& text);
    void check(const QString& localPath);
    void askForProgram();

signals:
    /// `scan` holds that one environment.
    void environmentWanted(const envscope::ui::ScanPtr& scan, const QString& remark);

private:
    void start();
    void present(const Message& summary, const std::vector<wording::Section>& sections, const Scan& scan);
    void open(const Scan& scan, const Message& summary);
    void say(const QString& text);

    Session& session_;
    QPlainTextEdit* input_;
    Sheet* result_;
    Job job_;
};

} // namespace envscope::ui
