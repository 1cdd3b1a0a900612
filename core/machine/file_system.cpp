#include "core/machine/file_system.h"

#include "core/base/message.h"

namespace envscope {

Message IoError::describe() const {
    switch (fault) {
    case IoFault::Absent: return Message::tr("It does not exist.");
    case IoFault::LinkLoop: return Message::tr("It is a link that leads round in a loop.");
    case IoFault::Network: return Message::tr("It is on the network, which a scan never touches.");
    case IoFault::Placeholder: return Message::tr("It is stored in the cloud, and a scan downloads nothing.");
    case IoFault::Unreadable: break;
    }
    return Message::tr("It cannot be read: %1").arg(detail);
}

} // namespace envscope
