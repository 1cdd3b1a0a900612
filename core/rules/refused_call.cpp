#include "core/rules/refused_call.h"

#include "core/rules/failure.h"

#include <QRegularExpression>

#include <algorithm>
#include <functional>

namespace envscope {
namespace {

constexpr qsizetype maxSearchedFiles = 3000;
/// Python names the first or the last line of a call that spans several, depending on its release.
constexpr qsizetype linesOfCall = 12;

/// The message may hide the user's name, so only the part below `site-packages` counts.
QString installedFile(const PackageIndex& index, const Frame& frame) {
    const QString below = frame.file.section("-packages", 1, -1, QString::SectionCaseInsensitiveSeps).mid(1);
    const QString tail = u'/' + QString(below).replace(u'\\', u'/');
    for (const RecordedFile& file : index.recordsNamed(tail.section(u'/', -1))) {
        if (QString(file.path).replace(u'\\', u'/').endsWith("-packages" + tail, Qt::CaseInsensitive))
            return file.path;
    }
    return {};
}

bool defines(const PackageIndex& index, const Package& package, const QString& name) {
    const std::vector<RecordedFile> files = index.manifestOf(package).endingIn(u".py");
    if (std::ssize(files) > maxSearchedFiles)
        return false;
    const QRegularExpression definition(QString(R"(^(?:class|(?:async )?def) %1\b)").arg(name),
                                        QRegularExpression::MultilineOption);
    return std::ranges::any_of(files, [&](const RecordedFile& file) {
        return index.disk().readText(file.path).value_or(QString()).contains(definition);
    });
}

bool dependsOn(const PackageIndex& index, const Package& package, const Package& other) {
    return std::ranges::any_of(index.needsOf(package),
                               [&](const Need& need) { return need.name == packageName(&other); });
}

/// Null if no package that is related defines `name`, or several do.
const Package* onlyDefiner(const PackageIndex& index, const QString& name,
                           const std::function<bool(const Package&)>& isRelated) {
    std::vector<const Package*> definers;
    for (const Package& package : index.environment().packages) {
        if (!package.isConda && isRelated(package) && defines(index, package, name))
            definers.push_back(&package);
    }
    return definers.size() == 1 ? definers.front() : nullptr;
}

bool isImportedBy(const PackageIndex& index, const Package& package, const QString& source) {
    return std::ranges::any_of(index.modulesOf(package), [&](const QString& module) {
        return source.contains("import " + module) || source.contains("from " + module);
    });
}

bool spellsOut(const Disk& disk, const QString& file, int line, const Symptom& symptom) {
    const QStringList lines = disk.readText(file).value_or(QString()).split(u'\n');
    if (!symptom.name.isEmpty()) {
        const QString call =
            lines.mid(std::max(line - linesOfCall, qsizetype{0}), 2 * linesOfCall).join(u'\n');
        return call.contains(QRegularExpression(QString(R"(\b%1\s*=[^=])").arg(symptom.name)));
    }
    const QString called = QString(symptom.subject).remove(".__init__").section(u'.', -1);
    const QString text = lines.value(line - 1);
    return text.contains(called + u'(') && !text.contains(u'*');
}

} // namespace

std::optional<RefusedCall> refusedCallOf(const PackageIndex& index, const Symptom& symptom) {
    if (symptom.kind != Symptom::Kind::CallRefused)
        return std::nullopt;
    const QString name = symptom.subject.section(u'.', 0, 0);
    Frame frame = symptom.frame;
    RefusedCall call{.file = installedFile(index, frame)};
    const Package* last = call.file.isEmpty() ? nullptr : index.ownerOf(call.file);
    if (last == nullptr)
        return std::nullopt;
    const QString source = index.disk().readText(call.file).value_or(QString());
    const auto isUsed = [&](const Package& each) { return isImportedBy(index, each, source); };
    if (defines(index, *last, name)) {
        frame = symptom.outer;
        call.file = installedFile(index, frame);
        call.dependent = call.file.isEmpty() ? nullptr : index.ownerOf(call.file);
        call.provider = last;
    } else if (const Package* used = onlyDefiner(index, name, isUsed)) {
        call.dependent = last;
        call.provider = used;
    } else {
        // A package calls a method that another overrides in the earlier form.
        call.dependent =
            onlyDefiner(index, name, [&](const Package& each) { return dependsOn(index, each, *last); });
        call.provider = last;
    }
    if (call.dependent == nullptr || call.dependent == call.provider ||
        !spellsOut(index.disk(), call.file, frame.line, symptom))
        return std::nullopt;
    return call;
}

} // namespace envscope
