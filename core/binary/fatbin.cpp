#include "core/binary/fatbin.h"

#include "core/binary/elf_image.h"
#include "core/binary/pe_image.h"

#include <algorithm>
#include <map>
#include <set>

namespace envscope {
namespace {

constexpr quint32 containerMagic = 0xba55ed50;
/// Each header lies on a page of its own, and a framework's containers nearly all have the same targets.
constexpr int maxContainers = 24;
constexpr int maxEntries = 256;
constexpr quint64 maxPadding = 4096;
constexpr quint64 minEntryHeader = 0x30;

std::set<KernelTarget> targetsIn(const ByteReader& entries) {
    constexpr quint16 ptx = 1;
    constexpr quint16 cubin = 2;
    constexpr quint16 otherElf = 0x10;
    constexpr quint64 exactFlag = 0x100000;
    constexpr quint64 familyFlag = 0x200000;

    std::set<KernelTarget> targets;
    ByteReader entry = entries;
    for (int count = 0; count < maxEntries && entry.size() >= minEntryHeader; ++count) {
        const quint16 kind = entry.u16(0);
        const quint32 sm = entry.u32(0x1c);
        if (entry.u32(4) < minEntryHeader)
            break;
        KernelTarget target{static_cast<int>(sm % 10000), kind == ptx};
        if ((entry.u64(0x28) & exactFlag) != 0)
            target.reach = KernelTarget::Reach::Exact;
        else if ((entry.u64(0x28) & familyFlag) != 0)
            target.reach = KernelTarget::Reach::Family;
        if (kind == ptx || kind == cubin || kind == otherElf)
            targets.insert(target);
        entry = entry.from(entry.u32(4)).from(entry.u64(8));
    }
    return targets;
}

/// How many of the first containers hold each target.
std::map<KernelTarget, int> countTargets(ByteReader rest) {
    std::map<KernelTarget, int> counts;
    for (int container = 0; container < maxContainers; ++container) {
        quint64 start = 0;
        while (start < maxPadding && rest.holds(start, 16) && rest.u32(start) == 0)
            start += 4;
        if (!rest.holds(start, 16) || rest.u32(start) != containerMagic)
            break;
        const ByteReader body = rest.from(start + rest.u16(start + 6));
        const quint64 size = rest.u64(start + 8);
        for (const KernelTarget& target : targetsIn(body.slice(0, size)))
            ++counts[target];
        rest = body.from(size);
    }
    return counts;
}

std::vector<KernelTarget> usualTargets(const ByteReader& section) {
    std::map<KernelTarget, int> counts;
    try {
        counts = countTargets(section);
    } catch (const InputError&) {
        // Part of a list would condemn a card that the rest serves.
        return {};
    }
    int most = 0;
    for (const auto& [target, count] : counts)
        most = std::max(most, count);
    // A few kernels built for one more card do not make the framework run on it.
    std::vector<KernelTarget> targets;
    for (const auto& [target, count] : counts) {
        if (count * 2 >= most)
            targets.push_back(target);
    }
    return targets;
}

} // namespace

std::vector<KernelTarget> readKernelTargets(const PeImage& image) {
    return usualTargets(image.section(".nv_fatb").value_or(ByteReader()));
}

std::vector<KernelTarget> readKernelTargets(const ElfImage& image) {
    return usualTargets(image.section(".nv_fatbin").value_or(ByteReader()));
}

} // namespace envscope
