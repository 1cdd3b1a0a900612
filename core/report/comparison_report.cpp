#include "core/report/comparison.h"
#include "core/report/text.h"

#include <QJsonArray>

#include <algorithm>

namespace envscope {
namespace {

using Kind = Difference::Kind;

/// These names are public.
QString nameOf(Kind kind) {
    switch (kind) {
    case Kind::Cause: return "cause";
    case Kind::Verdict: return "verdict";
    case Kind::Dll: return "dll";
    case Kind::Python: return "python";
    case Kind::Package: return "package";
    case Kind::Driver: return "driver";
    case Kind::Component: return "component";
    case Kind::Variable: return "variable";
    case Kind::Environment: return "environment";
    }
    return {};
}

} // namespace

QString label(Kind kind) {
    switch (kind) {
    case Kind::Cause: return Text::tr("Causes");
    case Kind::Verdict: return Text::tr("Imports");
    case Kind::Dll: return Text::tr("DLLs that win");
    case Kind::Python: return Text::tr("Python");
    case Kind::Package: return Text::tr("Packages");
    case Kind::Driver: return Text::tr("Driver and GPUs");
    case Kind::Component: return Text::tr("What is installed");
    case Kind::Variable: return Text::tr("Variables");
    case Kind::Environment: return Text::tr("Environments in one scan only");
    }
    return {};
}

QString summaryOf(const std::vector<Difference>& differences) {
    if (differences.empty())
        return Text::tr("The two scans do not differ.");
    const auto causes = [&](QString Difference::* absentFrom) {
        return std::ranges::count_if(differences, [&](const Difference& each) {
            return each.kind == Kind::Cause && (each.*absentFrom).isEmpty();
        });
    };
    return Text::tr("Differences: %1. Causes only in the first scan: %2. Only in the second: %3.")
        .arg(differences.size())
        .arg(causes(&Difference::second))
        .arg(causes(&Difference::first));
}

Document comparisonReport(const std::vector<Difference>& differences) {
    const auto shown = [](const QString& value) {
        return Cell{value.isEmpty() ? Text::tr("(none)") : value};
    };
    Document document{{Block::Kind::Strong, summaryOf(differences)}};
    const Difference* previous = nullptr;
    for (const Difference& each : differences) {
        const bool isNewKind = previous == nullptr || previous->kind != each.kind;
        if (isNewKind)
            document.push_back({Block::Kind::Heading, label(each.kind)});
        if (isNewKind || previous->environment != each.environment) {
            if (!each.environment.isEmpty())
                document.push_back({Block::Kind::Quiet, each.environment});
            else if (!isNewKind)
                document.push_back({Block::Kind::Quiet, Text::tr("The computer")});
            document.push_back({.kind = Block::Kind::Table,
                                .rows = {{{}, {Text::tr("First")}, {Text::tr("Second")}}},
                                .widths = {30, 35, 35}});
        }
        document.back().rows.push_back({{each.name}, shown(each.first), shown(each.second)});
        previous = &each;
    }
    return document;
}

QJsonObject toJson(const std::vector<Difference>& differences) {
    QJsonArray items;
    for (const Difference& each : differences)
        items.append(QJsonObject{{"kind", nameOf(each.kind)},
                                 {"environment", each.environment},
                                 {"name", each.name},
                                 {"first", each.first},
                                 {"second", each.second}});
    return {{"schema", 1}, {"differences", items}};
}

} // namespace envscope
