#include "core/inventory/uv_launcher.h"

#include "core/base/ospath.h"

namespace envscope {
namespace {

/// Before uv 0.9, the file ended with the path, its length and a mark.
QByteArrayView appendedPath(QByteArrayView file) {
    if (file.size() < 8 || !file.endsWith("UVPY"))
        return {};
    const qsizetype length = qFromLittleEndian<quint32>(file.last(8).data());
    return length <= file.size() - 8 ? file.chopped(8).last(length) : QByteArrayView();
}

} // namespace

QString targetOfUvLauncher(const Binary& program) {
    if (!program.image)
        return {};
    QByteArrayView path = program.image->rawResource(u"UV_PYTHON_PATH");
    if (path.isEmpty())
        path = appendedPath(program.file.bytes);
    return path.isEmpty() ? QString() : ospath::join(ospath::parent(program.path), QString::fromUtf8(path));
}

} // namespace envscope
