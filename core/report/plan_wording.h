#pragma once

#include "core/model/creation.h"
#include "core/model/install_trial.h"
#include "core/model/repair_preview.h"
#include "core/report/change_wording.h"

/// What the window and the command line both say of repair, try, advise and create.
namespace envscope::wording {

QString headline(const RepairPreview& preview);
std::vector<Section> sectionsOf(const RepairPreview& preview);
std::vector<Section> sectionsOf(const RepairOutcome& outcome, const Plan& whole);

QString headline(const InstallTrial& trial);
std::vector<Section> sectionsOf(const InstallTrial& trial);

/// What the advice is for, and how old it is.
QStringList basisOf(const BuildAdvice& advice);
/// Such as "torch: CUDA 13.2".
QString titleOf(const AdvisedBuild& build);
QStringList notesOn(const AdvisedBuild& build, const QVersionNumber& python);
/// One for each manager.
std::vector<Section> commandsOf(const AdvisedBuild& build);

std::vector<Section> sectionsOf(const CreationPlan& plan);
std::vector<Section> sectionsOf(const CreationOutcome& outcome, const CreationPlan& plan);

} // namespace envscope::wording
