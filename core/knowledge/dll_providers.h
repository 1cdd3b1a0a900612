#pragma once

#include "core/base/message.h"

#include <QMap>

namespace envscope {

/// Who ships a DLL, from resources/dll_providers.json.
struct DllProvider {
    Message name;
    /// DLLs of one family come back with one fix.
    QString family;
    Message remark;
    /// Where to download it; it may be empty.
    QString page;
    /// The releases of torch and its companions that no longer need the DLL, by package.
    QMap<QString, QString> upgrade;
    /// The packages that bring it. `{cuda}` stands for the CUDA release of the installed torch.
    QStringList pip;
    QStringList conda;
    QStringList channels;
    /// Those of conda would put PyTorch's own channel's torch in the place of any other.
    bool isOnlyForPytorchChannel = false;
    bool isInTorchWheel = false;
};

/// Null if the name is not known. `torch` is null where none is installed.
const DllProvider* dllProviderOf(const QString& dll, const QVersionNumber& torch);

} // namespace envscope
