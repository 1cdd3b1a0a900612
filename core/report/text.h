#pragma once

#include <QCoreApplication>

namespace envscope {

/// The translation context of the words that reports and the command line add to a scan's messages.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

} // namespace envscope
