#pragma once

#include <QString>

namespace envscope {

/// The values are those of a PE header's Machine field; a file may hold any other.
enum class Architecture : quint16 { Unknown = 0, X86 = 0x14c, X64 = 0x8664, Arm64 = 0xaa64 };

inline QString nameOf(Architecture architecture) {
    switch (architecture) {
    case Architecture::X86: return "x86";
    case Architecture::X64: return "x64";
    case Architecture::Arm64: return "arm64";
    default: return "unknown";
    }
}

} // namespace envscope
