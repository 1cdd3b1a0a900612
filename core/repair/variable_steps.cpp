#include "core/repair/variable_steps.h"

#include "core/base/message.h"
#include "core/base/ospath.h"
#include "core/machine/variable_changes.h"

#include <QJsonDocument>

#include <algorithm>

namespace envscope {
namespace {

/// Windows' limit for one variable.
constexpr qsizetype maxLength = 32766;

class Edit {
public:
    Edit(const Machine& machine, const Variable& variable) : machine_(machine), name_(variable.name) {
        const QString& value = variable.value;
        const QStringList wanted = ospath::splitList(value);
        dropped_ = ospath::splitList(machine.variable(name_));
        const bool onlyDropsEntries =
            !wanted.isEmpty() && wanted.size() < dropped_.size() &&
            std::ranges::all_of(wanted, [&](const QString& each) { return dropped_.contains(each); });
        dropped_.removeIf([&](const QString& each) { return wanted.contains(each); });
        if (variable.edit != Variable::Edit::Set)
            dropped_ = {value};
        else if (!onlyDropsEntries)
            replacement_ = value;
        if (variable.edit == Variable::Edit::PrependEntry)
            first_ = value;
    }

    QString name() const { return name_; }
    bool adds() const { return !first_.isEmpty(); }
    bool replaces() const { return !replacement_.value_or(QString()).isEmpty(); }

    bool mentions(const QString& stored) const {
        return std::ranges::any_of(stored.split(u';'),
                                   [&](const QString& entry) { return isDropped(entry); });
    }

    /// Empty if the variable is to go.
    QString appliedTo(const QString& stored) const {
        if (replacement_)
            return *replacement_;
        QStringList entries;
        if (!stored.isEmpty())
            entries = stored.split(u';');
        const auto existing = std::ranges::find_if(
            entries, [&](const QString& entry) { return isDropped(entry) && !entry.contains(u'"'); });
        const QString head = existing != entries.end() ? existing->trimmed() : first_;
        entries.removeIf([&](const QString& entry) { return isDropped(entry); });
        if (adds())
            entries.prepend(head);
        return entries.join(u';');
    }

private:
    bool isDropped(const QString& entry) const {
        return dropped_.contains(ospath::splitList(machine_.expand(entry)).value(0), Qt::CaseInsensitive);
    }

    const Machine& machine_;
    QString name_;
    std::optional<QString> replacement_;
    QStringList dropped_;
    QString first_;
};

void editFacts(const Workshop& workshop, const Machine& machine, const Edit& edit, Plan& plan) {
    const std::optional<QByteArray> before = workshop.read(machineFacts.toString());
    QJsonObject facts = parseJsonObject(decodeText(before.value_or("{}")));
    QJsonObject variables = facts["environment"].toObject();
    const QStringList names = variables.keys();
    const auto spelt =
        std::ranges::find_if(names, [&](const QString& name) { return ospath::same(name, edit.name()); });
    const QString key = spelt == names.end() ? edit.name() : *spelt;
    const QString value = edit.appliedTo(variables.value(key).toString(machine.variable(key)));
    if (value.isEmpty())
        variables.remove(key);
    else
        variables.insert(key, value);
    facts.insert("environment", variables);
    plan.steps.push_back({.kind = Step::Kind::Write,
                          .target = machineFacts.toString(),
                          .before = before,
                          .after = QJsonDocument(facts).toJson()});
}

void editRegistry(const Toolbox& toolbox, const Edit& edit, bool isMachineWide, Plan& plan) {
    const std::optional<StoredVariable> stored = toolbox.variable(edit.name(), isMachineWide);
    const QString value = edit.appliedTo(stored.value_or(StoredVariable()).value);
    Step step{.kind = Step::Kind::Variable,
              .target = edit.name(),
              .isExpandable = stored ? stored->isExpandable : edit.adds(),
              .isMachineWide = isMachineWide,
              .needsAdministrator = isMachineWide};
    if (stored)
        step.before = stored->value.toUtf8();
    if (!value.isEmpty())
        step.after = value.toUtf8();
    if (value.size() > maxLength)
        plan.obstacle = Message::tr("%1 would be longer than Windows allows.").arg(as::text(edit.name()));
    if (step.before != step.after)
        plan.steps.push_back(step);
}

/// A folder on that list holds a DLL or a program of the same name as one in the folder that is to come
/// first.
bool holdsRival(const Machine& machine, const QString& stored, const QString& folder) {
    const Disk& disk = machine.disk();
    const QStringList files = disk.files(folder, u"*.dll") + disk.files(folder, u"*.exe");
    return std::ranges::any_of(ospath::splitList(machine.expand(stored)), [&](const QString& entry) {
        return std::ranges::any_of(files, [&](const QString& file) {
            return disk.isFile(ospath::child(entry, ospath::name(file)));
        });
    });
}

/// As a new program would get it, before or after the plan. The user's PATH follows the machine's, and any
/// other variable of the user's replaces it.
QString storedValue(const Workshop& workshop, const Machine& machine, const QString& name,
                    const std::vector<Step>& steps) {
    QStringList values;
    for (const bool isMachineWide : {true, false}) {
        QString value = workshop.toolbox().variable(name, isMachineWide).value_or(StoredVariable()).value;
        if (const auto step = std::ranges::find(steps, isMachineWide, &Step::isMachineWide);
            step != steps.end())
            value = QString::fromUtf8(step->after.value_or(QByteArray()));
        if (!value.isEmpty())
            values.append(machine.expand(value));
    }
    return ospath::same(name, u"PATH") ? values.join(u';') : values.value(values.size() - 1);
}

} // namespace

void addVariableSteps(const Workshop& workshop, const Variable& variable, Plan& plan) {
    const std::unique_ptr<Machine> machine = workshop.open();
    const Edit edit(*machine, variable);
    if (!workshop.isLive()) {
        plan.variables.insert(edit.name(), edit.appliedTo(machine->variable(edit.name())));
        editFacts(workshop, *machine, edit, plan);
        return;
    }

    // A value of the user's own overrides the machine's, and needs no administrator.
    const std::optional<StoredVariable> shared = workshop.toolbox().variable(edit.name(), true);
    const bool editsShared =
        shared && !edit.replaces() &&
        (!edit.adds() || edit.mentions(shared->value) || holdsRival(*machine, shared->value, variable.value));
    if (editsShared)
        editRegistry(workshop.toolbox(), edit, true, plan);
    if (!editsShared || !edit.adds())
        editRegistry(workshop.toolbox(), edit, false, plan);
    plan.variables.insert(edit.name(),
                          withStoredChange(edit.name(), machine->expand(machine->variable(edit.name())),
                                           storedValue(workshop, *machine, edit.name(), {}),
                                           storedValue(workshop, *machine, edit.name(), plan.steps)));
    if (plan.steps.empty())
        plan.obstacle =
            Message::tr(
                "Windows does not store this value of %1. The prompt or script that started EnvScope set "
                "it, or has not been restarted since it changed.")
                .arg(as::text(edit.name()));
}

} // namespace envscope
