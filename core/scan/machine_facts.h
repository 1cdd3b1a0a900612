#pragma once

#include "core/loader/system.h"
#include "core/model/machine_facts.h"

namespace envscope {

MachineFacts readMachineFacts(const System& system);

} // namespace envscope
