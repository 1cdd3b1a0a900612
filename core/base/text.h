#pragma once

#include "core/base/input_error.h"

#include <QCoreApplication>

namespace envscope {

/// The translation context of everything that the core says to the user.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

} // namespace envscope
