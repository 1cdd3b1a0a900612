#include "core/rules/gpu/linux_driver_library.h"

#include "core/base/ospath.h"

namespace envscope {

const Build* gpuUser(const Case& subject) {
    return subject.inventory().hasNvidiaCard ? subject.firstCudaBuild() : nullptr;
}

QString driverLibrary(const Case& subject) {
    for (const ImportResult* step : subject.steps()) {
        for (const Load& load : step->loads) {
            if (load.succeeded && load.target == u"libcuda.so.1")
                return load.requests.front().path;
        }
    }
    return subject.inventory().driverDll;
}

bool isOnLibraryPath(const Case& subject, const QString& library) {
    return ospath::splitList(subject.variable("LD_LIBRARY_PATH")).contains(ospath::parent(library));
}

} // namespace envscope
