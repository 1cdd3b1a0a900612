#include "core/model/preview.h"

namespace envscope {

Message Preview::refusal() const {
    if (!plan.obstacle.isEmpty())
        return plan.obstacle;
    if (awaitsDownload())
        return Message::tr("It has not been rehearsed.");
    if (!harm.isEmpty())
        return Message::tr("It would break something that works: %1").arg(harm.first());
    if (forecast && !forecast->isCured)
        return Message::tr("A replay on the changed machine shows that this would not cure it.");
    return {};
}

Message UndoPreview::refusal() const {
    if (!obstacle.isEmpty() || harm.isEmpty())
        return obstacle;
    return Message::tr("It would break what was installed later: %1").arg(harm.first());
}

} // namespace envscope
