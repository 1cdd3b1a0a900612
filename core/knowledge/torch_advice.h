#pragma once

#include <QString>

namespace envscope {

/// That release of torch if it has wheels for a Python such as "3.11", or else the nearest that has.
QString nearestTorchFor(const QString& pythonSeries, const QString& release);

/// For building torch from source: the newest CUDA that both knows a card and runs on a driver that the card
/// can have. It is empty if there is none.
QString newestCudaFor(int capability);

} // namespace envscope
