#pragma once

#include "core/model/scan.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QPushButton;

namespace envscope::ui {

class Line;

/// Chooses which of an environment's imports is shown, an import order to try, or a real run.
class ImportBar : public QWidget {
    Q_OBJECT

public:
    ImportBar();

    /// Lists the report's frameworks, its first problems and the user's choice. Returns the import to show:
    /// that choice, or else the one that fares worst. Nothing stands for all imports together.
    std::optional<size_t> offer(const EnvironmentReport& report);
    /// The next `offer` returns this module, as if the user had chosen it.
    void choose(const QString& module) { chosenModule_ = module; }
    /// The same for whatever is showing.
    void keepChoice();
    void reset();
    void setReplayable(bool isReplayable);
    void setConfirmable(bool isConfirmable);
    void complain(const QString& message);

signals:
    void importChosen();
    void confirmationWanted();
    /// Empty when the field is cleared.
    void orderEntered(const QStringList& modules);

private:
    void enterOrder();

    QComboBox* choice_;
    QLineEdit* order_;
    Line* complaint_;
    QPushButton* try_;
    QPushButton* confirm_;
    /// Empty for all imports together.
    std::optional<QString> chosenModule_;
};

} // namespace envscope::ui
