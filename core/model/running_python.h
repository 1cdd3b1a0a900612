#pragma once

#include <QStringList>

namespace envscope {

struct RunningPython {
    qint64 id = 0;
    QString program;
    /// The DLLs and modules that it has loaded.
    QStringList files;
};

} // namespace envscope
