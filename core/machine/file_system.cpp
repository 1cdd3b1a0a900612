#include "core/machine/file_system.h"

#include "core/text.h"

namespace envscope {

QString IoError::describe() const {
    switch (fault) {
    case IoFault::Absent: return Text::tr("It does not exist.");
    case IoFault::LinkLoop: return Text::tr("It is a link that leads round in a loop.");
    case IoFault::Network: return Text::tr("It is on the network, which a scan never touches.");
    case IoFault::Placeholder: return Text::tr("It is stored in the cloud, and a scan downloads nothing.");
    case IoFault::Unreadable: break;
    }
    return Text::tr("It cannot be read: %1").arg(detail);
}

} // namespace envscope
