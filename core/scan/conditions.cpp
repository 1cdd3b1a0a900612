#include "core/scan/conditions.h"

#include "core/base/ospath.h"
#include "core/rules/common_fixes.h"
#include "core/rules/rules.h"
#include "core/scan/early_loaders.h"

#include <algorithm>

namespace envscope {
namespace {

bool isAmong(const Ruling& ruling, const Rulings& others) {
    const std::string_view id = ruling.rule->id;
    return std::ranges::any_of(others, [&](const Ruling& other) {
        // Which of two runtimes comes second depends on the order, but the clash is one.
        return other.rule->id == id &&
               (ospath::same(other.culprit(), ruling.culprit()) || id == "openmp-duplicate");
    });
}

/// The errors that the other circumstances cure, without bringing one of their own to the same import.
std::vector<Ruling*> curedBy(const Rulings& other, Rulings& usual) {
    std::vector<Ruling*> cured;
    for (Ruling& ruling : usual) {
        const bool isOnlyReplaced = std::ranges::any_of(other, [&](const Ruling& each) {
            return each.severity() == Severity::Error && each.module() == ruling.module() &&
                   !isAmong(each, usual);
        });
        if (ruling.severity() == Severity::Error && !isAmong(ruling, other) && !isOnlyReplaced)
            cured.push_back(&ruling);
    }
    return cured;
}

Condition onlyIn(const Start& start) {
    switch (start.kind) {
    case StartKind::Host: return {Message::tr("inside %1").arg(as::path(ospath::name(start.host)))};
    case StartKind::Activated: return {Message::tr("if the environment is activated")};
    default: return {Message::tr("unless the environment is activated")};
    }
}

Condition onlyOutside(const Start& start) {
    switch (start.kind) {
    case StartKind::Host: return {Message::tr("outside %1").arg(as::path(ospath::name(start.host)))};
    case StartKind::Activated:
        return {Message::tr("unless the environment is activated"),
                Message::tr("It works in a prompt where the environment is activated, and fails where an "
                            "editor, a notebook or a shortcut starts python.exe directly.")};
    default: return {Message::tr("if the environment is activated")};
    }
}

} // namespace

Rulings Conditions::rulingsOn(const Replay& replay) const {
    return applyRules(Case(surroundings_, report_.environment, replay, index_,
                           {report_.depth, !report_.askedModules.isEmpty()}));
}

bool Conditions::hasError(const QString& module) const {
    return std::ranges::any_of(rulings_, [&](const Ruling& ruling) {
        return ruling.severity() == Severity::Error &&
               (ruling.module() == module || ruling.module().isEmpty());
    });
}

void Conditions::tryStart(const Start& start, const std::vector<QStringList>& lists) {
    const bool staysInPackage = report_.depth == Depth::Quick && report_.askedModules.isEmpty();
    Replay replay = Replayer(surroundings_.system, surroundings_.inventory, report_.environment, start,
                             outlines_, {report_.depth, staysInPackage})
                        .inSeparateProcesses(lists);
    if (replay.startup.verdict == Verdict::Unknown)
        return;
    for (ImportResult& other : replay.imports) {
        ImportResult& usual = *std::ranges::find(report_.imports, other.module, &ImportResult::module);
        other.isByDesign = usual.isByDesign;
        if (other.verdict != usual.verdict || other.winerror != usual.winerror)
            usual.otherStarts.push_back({start, other.verdict, other.winerror, other.dll});
    }

    Rulings others = rulingsOn(replay);
    const std::vector<Ruling*> cured = curedBy(others, rulings_);
    std::erase_if(others, [&](const Ruling& ruling) {
        return ruling.severity() == Severity::Note || isAmong(ruling, rulings_) || hasError(ruling.module());
    });
    for (Ruling* ruling : cured)
        ruling->condition = onlyOutside(start);
    for (Ruling& ruling : others) {
        ruling.condition = onlyIn(start);
        rulings_.push_back(std::move(ruling));
    }
}

/// torch's own CUDA libraries serve whatever is imported after it.
void Conditions::tryAfterTorch(Replayer& usual, const QString& module) {
    const Replay replay = usual.inSeparateProcesses({{"torch", module}});
    if (replay.imports.back().verdict != Verdict::Loads)
        return;
    const Condition condition{
        .phrase = Message::tr("unless torch is imported first"),
        .wayRound = fixes::importFirst("torch", module,
                                       Message::tr("It then uses the libraries that torch has loaded."),
                                       report_.environment.path)};
    for (Ruling* ruling : curedBy(rulingsOn(replay), rulings_)) {
        if (ruling->module() == module)
            ruling->condition = condition;
    }
}

void Conditions::tryAfter(Replayer& quick, const QStringList& earlier,
                          const std::vector<ImportResult>& frameworks) {
    for (const ImportResult& usual : frameworks) {
        // An extension of torch fares as torch does.
        const bool followsTorch = usual.builds.size() > 1 && usual.module != u"ctranslate2";
        if (usual.verdict != Verdict::Loads || usual.module == earlier.first() || followsTorch)
            continue;
        const Replay replay = quick.inSeparateProcesses({earlier + QStringList{usual.module}});
        if (replay.imports.back().verdict == Verdict::Unknown && replay.imports.back().loads.empty())
            return;
        for (Ruling& ruling : applyRules(Case(surroundings_, report_.environment, replay, index_))) {
            if (ruling.module() != usual.module || ruling.severity() == Severity::Note ||
                isAmong(ruling, rulings_))
                continue;
            ruling.condition = {Message::tr("if %1 is imported first").arg(as::package(earlier.first()))};
            rulings_.push_back(std::move(ruling));
        }
    }
}

void Conditions::tryImportOrders(Replayer& usual, const QStringList& frameworks) {
    std::vector<ImportResult> imports;
    std::ranges::copy_if(report_.imports, std::back_inserter(imports),
                         [&](const ImportResult& each) { return frameworks.contains(each.module); });
    const auto torch = std::ranges::find(imports, QString("torch"), &ImportResult::module);
    for (const ImportResult& import : imports) {
        if (torch != imports.end() && !torch->cuda.isEmpty() && import.module != u"torch" &&
            !import.cuda.isEmpty() && hasError(import.module))
            tryAfterTorch(usual, import.module);
    }
    // Linux wheels rename the runtimes that they carry, so none takes the place of another's.
    if (report_.environment.os().isLinux() || imports.empty())
        return;
    // Only compiled code is at stake here.
    std::optional<Replayer> quick;
    for (const QStringList& earlier : findEarlyLoaders(usual.python(), index_, imports)) {
        if (!quick)
            quick.emplace(surroundings_.system, surroundings_.inventory, report_.environment,
                          usual.python().howStarted(), outlines_, Replayer::Options{Depth::Quick, true});
        tryAfter(*quick, earlier, imports);
    }
}

} // namespace envscope
