#include "core/scan/pasted/symptoms.h"

#include "core/knowledge/known_messages.h"
#include "core/python/name.h"

#include <QRegularExpression>

#include <ranges>

namespace envscope {
namespace {

using Kind = Symptom::Kind;

bool isPythonsOwn(const QString& file) {
    static const QRegularExpression library(
        R"(\A<frozen |[\\/]Lib[\\/]|[\\/]lib(?:64)?[\\/]python\d|\\lib\\|python\d+\.zip)");
    return file.contains(library) && !file.contains(u"-packages");
}

/// The standard library only passes a request on, and so does the module's own `__getattr__`.
Frame askerIn(const std::vector<Frame>& frames, const QString& provider) {
    for (const Frame& frame : frames | std::views::reverse) {
        if (!isPythonsOwn(frame.file) && (frame.isTopLevel || installedModuleOf(frame.file) != provider))
            return frame;
    }
    return {};
}

std::optional<Symptom> absenceIn(const PastedException& exception) {
    static const QRegularExpression module(R"(No module named '?([\w.]*\w))");
    static const QRegularExpression name(
        R"(cannot import name '(\w+)' from (?:partially initialized module )?'([\w.]+)')");
    static const QRegularExpression attribute(R"(module '([\w.]+)' has no attribute '(\w+)')");
    static const QRegularExpression removed(R"(`(?:np|numpy)\.(\w+)` was removed)");
    Symptom found;
    if (const auto absent = module.match(exception.message); absent.hasMatch())
        found = {Kind::ModuleAbsent, absent.captured(1)};
    else if (const auto unnamed = name.match(exception.message); unnamed.hasMatch())
        found = {Kind::NameAbsent, unnamed.captured(2), unnamed.captured(1)};
    else if (const auto lacking = attribute.match(exception.message); lacking.hasMatch())
        found = {Kind::AttributeAbsent, lacking.captured(1), lacking.captured(2)};
    else if (const auto dropped = removed.match(exception.message); dropped.hasMatch())
        found = {Kind::AttributeAbsent, "numpy", dropped.captured(1)};
    if (!isModuleName(found.subject))
        return std::nullopt;
    found.frame = askerIn(exception.frames, found.subject);
    return found;
}

std::optional<Symptom> refusedCallIn(const PastedException& exception) {
    static const QRegularExpression refusal(
        R"(\A([\w.]+)\(\) (?:got an unexpected keyword argument '(\w+)'|missing \d+ required|takes (?:from )?\d))");
    const auto match = refusal.match(exception.message);
    if (exception.type != u"TypeError" || !match.hasMatch() || exception.frames.empty())
        return std::nullopt;
    const auto packageOf = [](const Frame& frame) {
        return installedModuleOf(frame.file).section(u'.', 0, 0);
    };
    Symptom found{Kind::CallRefused, match.captured(1), match.captured(2), exception.frames.back()};
    if (packageOf(found.frame).isEmpty())
        return std::nullopt;
    for (const Frame& frame : exception.frames) {
        if (!isPythonsOwn(frame.file) && packageOf(frame) != packageOf(found.frame))
            found.outer = frame;
    }
    return found;
}

std::optional<Symptom> libraryIn(const QString& text) {
    static const QRegularExpression failed(
        R"(DLL load failed(?: while importing (\w+))?|WinError\s*:?\s*(?:126|127|182|193|998|1114|1455|4551)\b|)"
        R"(Could not find module '|Error loading ["']|cannot open shared object|undefined symbol|)"
        R"(version `\w+_[\d.]+' not found|file too short|invalid ELF header|Could not load this library)");
    const auto match = failed.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    return Symptom{Kind::Library, match.captured(1)};
}

std::optional<Symptom> pipFailureIn(const QString& text) {
    static const QRegularExpression nothing(R"(No matching distribution found for (\S+))");
    static const QRegularExpression sought(R"(satisfies the requirement (\S+))");
    static const QRegularExpression seen(R"(\(from versions: ([^()]*+)\))");
    static const QRegularExpression compiler(
        R"(Microsoft Visual C\+\+ [\d.]+ (?:or greater )?is required|Unknown compiler\(s\)|)"
        R"(CMAKE_C(?:XX)?_COMPILER not set|Unable to find vcvarsall|command '[\w+/-]{1,60}' failed: No such file)");
    static const QRegularExpression built(
        R"((?:Failed building wheel for|Failed to build|Building wheel for) [`']?([\w.-]+))");
    if (text.contains(compiler))
        return Symptom{Kind::NoCompiler, built.match(text).captured(1)};
    QString requirement = nothing.match(text).captured(1);
    if (requirement.isEmpty())
        requirement = sought.match(text).captured(1);
    // pip says the same when it cannot reach the index.
    if (requirement.isEmpty() || text.contains(u"Retrying (Retry("))
        return std::nullopt;
    return Symptom{Kind::NoDistribution, requirement, seen.match(text).captured(1).simplified()};
}

} // namespace

QString installedModuleOf(const QString& file) {
    static const QRegularExpression below(R"(-packages[\\/](.+?)(?:[\\/]__init__)?\.py\z)",
                                          QRegularExpression::CaseInsensitiveOption);
    const QString module = below.match(file).captured(1).replace(u'\\', u'.').replace(u'/', u'.');
    return isModuleName(module) ? module : QString();
}

bool isUsersOwn(const Frame& frame) {
    return !frame.file.contains(u"-packages", Qt::CaseInsensitive) && !isPythonsOwn(frame.file) &&
           !frame.file.endsWith(u".pyx");
}

std::vector<Symptom> symptomsOf(const std::vector<PastedException>& exceptions, const QString& text) {
    std::vector<Symptom> found;
    for (const PastedException& exception : exceptions | std::views::reverse) {
        if (std::optional<Symptom> absence = absenceIn(exception))
            found.push_back(std::move(*absence));
        else if (std::optional<Symptom> call = refusedCallIn(exception))
            found.push_back(std::move(*call));
    }
    // People also leave the exception's type out.
    if (std::optional<Symptom> absence = exceptions.empty() ? absenceIn({.message = text}) : std::nullopt)
        found.push_back(std::move(*absence));
    for (const std::optional<Symptom>& symptom : {libraryIn(text), pipFailureIn(text)}) {
        if (symptom)
            found.push_back(*symptom);
    }
    std::ranges::move(knownMessagesIn(text), std::back_inserter(found));
    return found;
}

} // namespace envscope
