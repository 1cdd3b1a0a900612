#pragma once

#include "core/model/build_advice.h"
#include "core/python/specifier.h"

namespace envscope {

/// By the names that are imported.
QStringList advisedFrameworks();
/// For a machine that has no Python yet.
QVersionNumber usualPython();

/// With no commands yet. A build for the card and another Python wins over one for the CPU and this Python.
/// `releases` limits those of torch.
AdvisedBuild adviseBuild(const QString& framework, const Inventory& inventory, const QVersionNumber& python,
                         const SpecifierSet& releases = {});

/// The releases of a generation of cuDNN that still serve all the cards, such as "<9.11"; empty if all do.
QString cudnnLimitFor(int generation, const Inventory& inventory);

QDate dateOfAdvice();
Messages doubtsAboutAdvice(const Inventory& inventory, QDate today);

} // namespace envscope
