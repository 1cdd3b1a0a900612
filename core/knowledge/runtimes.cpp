#include "core/knowledge/runtimes.h"

#include "core/base/ospath.h"

namespace envscope {

bool isMsvcRuntimeName(const QString& name) {
    // Not by prefix: debug builds (msvcp140d) and copies that wheels rename (msvcp140-<hash>) are not in it.
    return ospath::matchesAny(name, {u"msvcp140.dll", u"msvcp140_1.dll", u"msvcp140_2.dll",
                                     u"msvcp140_atomic_wait.dll", u"msvcp140_codecvt_ids.dll",
                                     u"vcruntime140.dll", u"vcruntime140_1.dll", u"vcruntime140_threads.dll",
                                     u"vcomp140.dll", u"concrt140.dll", u"vccorlib140.dll", u"vcamp140.dll"});
}

bool isOpenmpRuntimeName(const QString& name) {
    return ospath::matchesAny(name, {u"libiomp5md.dll", u"libomp.dll", u"libomp140.*"});
}

bool locksOnlyWhenUsed(const QString& path) {
    return ospath::same(ospath::name(ospath::parent(path)), u"ctranslate2");
}

} // namespace envscope
