#pragma once

#include "core/rules/case.h"

namespace envscope {

/// The torch to install for this machine's cards, its driver and this Python. It is never empty: where there
/// is none, the fix says so.
std::vector<Fix> torchForThisMachine(const Case& subject);

/// The releases of torch, and of those of its companions that are installed, in one row of the table.
QMap<QString, QString> torchSetFor(const Case& subject, const QString& torchVersion);

/// Installs another release of TensorFlow, ONNX Runtime or CTranslate2.
Fix switchRelease(const Case& subject, const Build& build, const QString& requirement, const Message& why);

/// Such as "GeForce GT 710 (compute capability 3.5)".
Message describe(const Gpu& gpu);

} // namespace envscope
