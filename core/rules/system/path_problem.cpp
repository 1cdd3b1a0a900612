#include "core/base/ospath.h"
#include "core/knowledge/tables.h"
#include "core/rules/common_fixes.h"
#include "core/rules/rule.h"

#include <QRegularExpression>

#include <algorithm>

namespace envscope {
namespace {

using ospath::join;

const CudaToolkit* toolkitAround(const Inventory& inventory, const QString& path) {
    const auto found = std::ranges::find_if(inventory.cudaToolkits, [&](const CudaToolkit& toolkit) {
        return ospath::same(toolkit.path, path) || ospath::isInside(path, toolkit.path);
    });
    return found == inventory.cudaToolkits.end() ? nullptr : &*found;
}

bool isGone(const Disk& disk, const QString& folder) {
    const IoResult<Disk::Node> node = disk.locate(folder);
    return !ospath::isAbsolute(folder) || (!node.value && node.error.fault == IoFault::Absent);
}

Diagnosis problem(const QString& culprit, const Message& title, const Message& explanation,
                  std::vector<Fix> cures) {
    return {{.severity = Severity::Warning,
             .culprit = culprit,
             .title = title,
             .explanation = explanation,
             .fixes = std::move(cures)}};
}

/// The toolkit that the variable was meant to name; null if there is none.
const CudaToolkit* meantToolkit(const Inventory& inventory, const QString& name, const QString& value) {
    const QVersionNumber named =
        QVersionNumber::fromString(name.mid(QString("CUDA_PATH_V").size()).replace(u'_', u'.'));
    if (named.isNull()) {
        const CudaToolkit* around = toolkitAround(inventory, ospath::splitList(value).value(0));
        if (around == nullptr && !inventory.cudaToolkits.empty())
            return &inventory.cudaToolkits.front();
        return around;
    }
    const auto found = std::ranges::find_if(inventory.cudaToolkits, [&](const CudaToolkit& toolkit) {
        return named.isPrefixOf(toolkit.version);
    });
    return found == inventory.cudaToolkits.end() ? nullptr : &*found;
}

/// Removes the variable if no toolkit was meant.
Fix pointAt(const CudaToolkit* meant, const QString& name) {
    return fixes::setVariable(name, meant != nullptr ? meant->path : QString());
}

Explanation surveyVariable(const Machine& machine, const Inventory& inventory, const QString& name) {
    const QString value = machine.variable(name);
    const QString folder = ospath::clean(value);
    const CudaToolkit* meant = meantToolkit(inventory, name, value);
    const CudaToolkit* actual = toolkitAround(inventory, folder);
    const std::vector<Fix> cures{pointAt(meant, name)};
    const Message readers =
        Message::tr("torch, CuPy, CTranslate2 and build tools take it for a toolkit's own folder.");
    if (value.isEmpty())
        return std::nullopt;
    if (isGone(machine.disk(), folder))
        return problem(
            name, Message::tr("%1 points nowhere").arg(as::text(name)),
            Message::tr("It is '%1', and there is no such folder. %2").arg(as::path(value), readers), cures);
    if (actual != nullptr && !ospath::same(actual->path, folder))
        return problem(name, Message::tr("%1 points inside a toolkit").arg(as::text(name)),
                       Message::tr("It is %1. %2").arg(as::path(value), readers), cures);
    if (actual != nullptr && actual != meant && actual->version.segmentCount() >= 2)
        return problem(name, Message::tr("%1 points at another version").arg(as::text(name)),
                       Message::tr("It is %1, which holds CUDA %2.").arg(as::path(value), actual->version),
                       cures);
    return std::nullopt;
}

void surveyEntries(const Machine& machine, const Inventory& inventory, Diagnoses& found) {
    static const QRegularExpression cudaBin(R"(\\(cuda|cudnn)\b.*\\(bin|x64)$)",
                                            QRegularExpression::CaseInsensitiveOption);
    const CudaToolkit* first = nullptr;
    for (const QString& entry : ospath::splitList(machine.variable("PATH"))) {
        const CudaToolkit* toolkit = toolkitAround(inventory, entry);
        // A toolkit's installer adds entries for parts that the user may have left out.
        if (toolkit == nullptr && entry.contains(cudaBin) && isGone(machine.disk(), entry))
            found.push_back(problem(
                entry, Message::tr("A CUDA folder on PATH does not exist"),
                Message::tr("Whatever looks for CUDA there finds nothing. It was uninstalled or mistyped."),
                {fixes::removePathEntry(entry)}));
        if (first == nullptr && machine.disk().isFile(join(entry, "nvcc.exe")))
            first = toolkit;
    }
    const CudaToolkit* named = toolkitAround(inventory, ospath::clean(machine.variable("CUDA_PATH")));
    if (first != nullptr && named != nullptr &&
        seriesOf(first->version.toString()) != seriesOf(named->version.toString()))
        found.push_back(problem(
            "CUDA_PATH", Message::tr("CUDA_PATH and PATH name different toolkits"),
            Message::tr("CUDA_PATH names CUDA %1, and the first nvcc on PATH is that of %2. Programs differ "
                        "in which of the two they read.")
                .arg(named->version, first->version),
            {fixes::setVariable("CUDA_PATH", first->path), fixes::addPathEntry(join(named->path, "bin"))}));
}

Diagnoses surveyPathProblem(const Machine& machine, const Inventory& inventory) {
    Diagnoses found;
    QStringList names = machine.variableNames();
    names.sort(Qt::CaseInsensitive);
    for (const QString& name : std::as_const(names)) {
        if (!ospath::matchesAny(name, {u"CUDA_PATH", u"CUDA_PATH_V*"}))
            continue;
        if (Explanation diagnosis = surveyVariable(machine, inventory, name.toUpper()))
            found.push_back(std::move(*diagnosis));
    }
    surveyEntries(machine, inventory, found);
    return found;
}

Explanation followPathProblem(const Case& subject, const Failure& failure) {
    const Obstacle& obstacle = failure.obstacle;
    const Argument module = as::package(failure.import.module);
    Explanation diagnosis;
    if (failure.is(Failure::Kind::NotOnPath)) {
        diagnosis = problem("PATH", Message::tr("Windows' system folder is not on PATH"),
                            Message::tr("%1 looks for %2 on PATH alone, and gives up without it.")
                                .arg(module, as::path(obstacle.subject)),
                            {fixes::addPathEntry(subject.systemFolder())});
    } else if (failure.is(Failure::Kind::FolderAbsent) && obstacle.origin == u"CUDA_PATH") {
        const CudaToolkit* meant =
            meantToolkit(subject.inventory(), obstacle.origin, subject.variable(obstacle.origin));
        diagnosis = problem(obstacle.origin, Message::tr("CUDA_PATH does not name a toolkit's own folder"),
                            Message::tr("%1 registers %2, and there is no such folder.")
                                .arg(module, as::path(obstacle.subject)),
                            {pointAt(meant, obstacle.origin)});
    }
    if (diagnosis)
        diagnosis->finding.severity = Severity::Error;
    return diagnosis;
}

} // namespace

extern const Rule pathProblemFailure{"path-problem", Family::System, Systems::Windows, followPathProblem};
extern const Rule pathProblemOnMachine{"path-problem", Family::System, Systems::Windows, surveyPathProblem};

} // namespace envscope
