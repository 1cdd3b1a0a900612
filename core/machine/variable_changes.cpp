#include "core/machine/variable_changes.h"

#include "core/base/ospath.h"

namespace envscope {
namespace {

bool has(const QStringList& entries, const QString& entry) {
    return entries.contains(entry, Qt::CaseInsensitive);
}

QString withChangedEntries(const QStringList& current, const QStringList& before, const QStringList& after) {
    QStringList head;
    QStringList tail;
    QStringList stored = before;
    for (const QString& entry : current) {
        // Activation may put first a folder that is stored too. The stored one is then the later.
        const bool isRepeated = tail.isEmpty() && stored.size() == before.size() &&
                                current.count(entry) > before.count(entry) && !has(head, entry);
        if (has(before, entry) && !isRepeated)
            stored.removeOne(entry);
        else
            (stored.size() == before.size() ? head : tail).append(entry);
    }
    QStringList middle = after;
    // What the prompt took off stays off.
    middle.removeIf([&](const QString& entry) { return has(before, entry) && !has(current, entry); });
    tail.removeIf([&](const QString& entry) { return has(middle, entry); });
    return (head + middle + tail).join(u';');
}

} // namespace

QString withStoredChange(const QString& name, const QString& current, const QString& before,
                         const QString& after) {
    if (before == after)
        return current;
    if (current.compare(before, Qt::CaseInsensitive) == 0)
        return after;
    if (!ospath::matchesAny(name, {u"PATH", u"PYTHONPATH"}))
        return current;
    const auto entriesOf = [](const QString& value) { return value.split(u';', Qt::SkipEmptyParts); };
    return withChangedEntries(entriesOf(current), entriesOf(before), entriesOf(after));
}

} // namespace envscope
