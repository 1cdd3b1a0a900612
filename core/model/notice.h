#pragma once

#include "core/base/message.h"

namespace envscope {

/// Something that the scan could not read or had to assume. It is not a finding.
struct Notice {
    QString path;
    Message message;

    bool operator<(const Notice& other) const {
        return path != other.path ? path < other.path : message.text() < other.message.text();
    }
};

} // namespace envscope
