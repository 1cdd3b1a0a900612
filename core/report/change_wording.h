#pragma once

#include "core/model/preview.h"
#include "core/report/wording.h"

/// The lines that tell of a change, whichever command makes it.
namespace envscope::wording {

QStringList describe(const std::vector<Step>& steps, bool showsContent);
QStringList describe(const std::vector<PackageVersions>& packages);
QStringList describe(const std::vector<SyncChange>& changes);
QStringList describe(const std::vector<RunningPython>& pythons);
QStringList changesOf(const Plan& plan);
QStringList changesOf(const PackagePlan& plan);
QStringList needsOf(const PackagePlan& plan);
QString rightsFor(const Plan& plan);
QStringList restartsAfter(const Plan& plan, const std::vector<RunningPython>& holders);

/// Such as "1.2 GB".
QString sizeText(qint64 bytes);
/// The start of a list that would hide the rest.
QStringList fewOf(const QStringList& lines);
std::vector<Section> withoutEmpty(std::vector<Section> sections);

} // namespace envscope::wording
