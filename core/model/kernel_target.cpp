#include "core/model/kernel_target.h"

namespace envscope {

bool KernelTarget::serves(int capability) const {
    if (reach == Reach::Exact)
        return capability == sm;
    return capability >= sm && ((isPtx && reach == Reach::Usual) || capability / 10 == sm / 10);
}

QString KernelTarget::name() const {
    QString stem = (isPtx ? "compute_" : "sm_") + QString::number(sm);
    switch (reach) {
    case Reach::Family: return stem + u'f';
    case Reach::Exact: return stem + u'a';
    case Reach::Usual: break;
    }
    return stem;
}

} // namespace envscope
