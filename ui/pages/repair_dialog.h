#pragma once

#include "core/repair/repair.h"
#include "core/repair/undo.h"
#include "ui/session.h"

#include <QDialog>

class QPlainTextEdit;
class QPushButton;

namespace envscope::wording {
struct Section;
}

namespace envscope::ui {

class Paragraph;
class Sheet;

/// The journey of one fix, or of one undo: what will change, the work with its output, and the result. It has
/// the session scan again when it has changed anything.
class RepairDialog : public QDialog {
    Q_OBJECT

public:
    /// `request` is that of the scan which offered the fix.
    static void fix(QWidget* parent, Session& session, const ScanRequest& request, const Fix& fix);
    static void undo(QWidget* parent, Session& session, const Entry& entry);
    /// Offers to delete the files that were kept for a fix.
    static void free(QWidget* parent, Session& session, const Entry& entry, qint64 bytes);

    /// While work goes on, this only cancels it.
    void reject() override;

private:
    using Work = std::function<std::vector<wording::Section>(const Progress&)>;

    RepairDialog(QWidget* parent, Session& session, const QString& title);
    void offer(const PreparedFix& prepared);
    void offer(const UndoPreview& preview);
    void offerDownload(const PreparedFix& outline);
    void offerWork(const QString& caption, const Work& work);
    void offerButton(const QString& caption, const std::function<void()>& press);
    /// Shows each line of a job's progress. For the job's thread.
    static Progress progressOf(RepairDialog* dialog, const Job::Link& link);
    void showSections(const std::vector<wording::Section>& sections);
    void end(const QString& status);

    Session& session_;
    Paragraph* status_;
    Sheet* sheet_;
    QPlainTextEdit* output_;
    QWidget* copies_;
    QPushButton* go_;
    QPushButton* close_;
    bool isWorking_ = false;
    Job job_;
};

} // namespace envscope::ui
