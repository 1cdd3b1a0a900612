#pragma once

#include "core/rules/case.h"

namespace envscope {

/// The first build that means to use a card; null if there is none.
const Build* gpuUser(const Case& subject);
/// The `libcuda.so.1` in use. An environment's own search path may lead to another than the machine's.
QString driverLibrary(const Case& subject);
bool isOnLibraryPath(const Case& subject, const QString& library);

} // namespace envscope
