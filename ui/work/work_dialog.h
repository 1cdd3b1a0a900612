#pragma once

#include "core/repair/child_process.h"
#include "core/repair/workshop.h"
#include "core/report/wording.h"
#include "ui/session.h"

#include <QDialog>

class QCheckBox;
class QPlainTextEdit;
class QProgressBar;
class QPushButton;

namespace envscope::ui {

class Paragraph;
class Sheet;

/// What a journey shows as it goes: what will change, the work step by step, and the result. It has the
/// session scan again when it has changed anything.
class WorkDialog : public QDialog {
    Q_OBJECT

public:
    /// It opens at once, and deletes itself. `form` is what the user fills in; it may be null.
    WorkDialog(QWidget* parent, Session& session, const QString& title, QWidget* form = nullptr);

    Session& session() const { return session_; }

    /// Runs `work(workshop, progress)`, which changes nothing, and gives its result to `done`.
    template <typename Work, typename Done>
    void look(const Work& work, const Done& done) {
        begin();
        job_.start([this, open = session_.opener(),
                    work](const Job::Link& link) { return work(Workshop(open), progressOf(link)); },
                   [this, done](const auto& result) {
                       end({});
                       done(result);
                   },
                   [this](const QString& message) { end(message); });
    }

    /// The same for work that does change something. Closing the dialog then only cancels it.
    template <typename Work, typename Done>
    void change(const Work& work, const Done& done) {
        isChanging_ = true;
        look(work, done);
    }

    void present(const QString& headline, const std::vector<wording::Section>& sections);
    void present(QWidget* content);
    void say(const QString& status);
    /// The one button to go on with. It goes when any work begins.
    void offer(const QString& caption, const std::function<void()>& press);
    /// A lesser button, which goes likewise.
    void offerBeside(const QString& caption, const std::function<void()>& press);

    void reject() override;

private:
    void begin();
    void end(const QString& status);
    void withdrawOffers();
    void addStep(const QString& title);
    void showSteps(bool isWorking);
    /// For the job's thread.
    Progress progressOf(const Job::Link& link);

    Session& session_;
    QWidget* form_;
    Sheet* sheet_;
    Paragraph* stepsView_;
    QProgressBar* bar_;
    QCheckBox* showsOutput_;
    QPlainTextEdit* output_;
    Paragraph* status_;
    QWidget* beside_;
    QPushButton* go_;
    QPushButton* close_;
    std::function<void()> press_;
    QStringList steps_;
    bool isChanging_ = false;
    Job job_;
};

} // namespace envscope::ui
