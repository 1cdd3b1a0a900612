#include "core/model/step.h"

#include "core/base/ospath.h"

namespace envscope {

bool Step::isAppendOnly() const {
    return ospath::name(target) == u"history";
}

Argument Step::shownTarget() const {
    return kind == Kind::Variable ? as::text(target) : as::path(target);
}

Step Step::reversed() const {
    Step step = *this;
    std::swap(step.before, step.after);
    if (kind == Kind::Move)
        std::swap(step.target, step.store);
    return step;
}

} // namespace envscope
