#include "core/binary/elf_image.h"

#include <algorithm>
#include <functional>
#include <map>
#include <set>

namespace envscope {
namespace {

constexpr quint64 headerSize = 64;
constexpr quint64 symbolSize = 24;
constexpr quint64 relocationSize = 24;
/// TensorFlow's DT_RUNPATH is 21 kB.
constexpr size_t maxStringLength = 65536;
constexpr quint16 hiddenVersion = 0x8000;

enum Tag : quint32 {
    Needed = 1,
    CallRelocationsSize = 2,
    OldHash = 4,
    Strings = 5,
    Symbols = 6,
    Relocations = 7,
    RelocationsSize = 8,
    Soname = 14,
    Rpath = 15,
    CallRelocations = 23,
    BindNow = 24,
    Runpath = 29,
    Flags = 30,
    GnuHash = 0x6ffffef5,
    SymbolVersions = 0x6ffffff0,
    RelativeCount = 0x6ffffff9,
    MoreFlags = 0x6ffffffb,
    DefinedVersions = 0x6ffffffc,
    NeededVersions = 0x6ffffffe,
};

Architecture architectureOf(quint16 machine) {
    switch (machine) {
    case 3: return Architecture::X86;
    case 62: return Architecture::X64;
    case 183: return Architecture::Arm64;
    default: return Architecture::Unknown;
    }
}

void checkCount(quint64 count, quint64 limit) {
    if (count > limit)
        throw InputError(Message::tr("One of its tables has over %1 entries.").arg(limit));
}

/// Calls `visit` for each record of a list in which the field at `nextAt` gives the distance to the next.
void forEachLinked(ByteReader record, quint64 nextAt, quint64& count, const auto& visit) {
    while (record.size() > 0) {
        checkCount(++count, ElfImage::maxEntries);
        visit(record);
        if (record.u32(nextAt) == 0)
            return;
        record = record.from(record.u32(nextAt));
    }
}

/// A version's number without the bit that hides it.
size_t slotOf(quint16 number) {
    return number & 0x7fffU;
}

} // namespace

struct ElfImage::Tags {
    std::multimap<quint64, quint64> values;

    bool has(Tag tag) const { return values.contains(tag); }
    /// The last of its values.
    std::optional<quint64> find(Tag tag) const {
        if (!has(tag))
            return std::nullopt;
        return std::prev(values.upper_bound(tag))->second;
    }
    quint64 operator[](Tag tag) const { return find(tag).value_or(0); }
};

QString toText(std::string_view bytes) {
    return QString::fromUtf8(bytes.data(), static_cast<qsizetype>(bytes.size()));
}

QString ElfSymbol::text() const {
    if (version.name.empty())
        return toText(name);
    return toText(name) + u'@' + toText(version.name);
}

ElfImage::ElfImage(QByteArrayView bytes) : file_(bytes) {
    if (file_.size() < headerSize)
        throw ElfError(Message::tr("It is too short to be a library."), "file too short");
    if (!file_.view().starts_with("\177ELF"))
        throw ElfError(Message::tr("It is not a Linux library or program."), "invalid ELF header");
    is64Bit_ = file_.u8(4) == 2;
    architecture_ = architectureOf(file_.u16(18));
    if (!is64Bit_ && architecture_ != Architecture::Unknown)
        architecture_ = Architecture::X86;
    if (!is64Bit_ || file_.u8(5) != 1)
        return;

    Tags tags;
    const ByteReader dynamic = readSegments();
    for (quint64 offset = 0; dynamic.holds(offset, 16) && dynamic.u64(offset) != 0; offset += 16) {
        tags.values.emplace(dynamic.u64(offset), dynamic.u64(offset + 8));
        checkCount(tags.values.size(), maxEntries);
    }
    const auto table = [&](Tag tag) { return at(tags.find(tag)); };
    strings_ = table(Strings);
    symbols_ = table(Symbols);
    symbolVersions_ = table(SymbolVersions);
    gnuHash_ = table(GnuHash);
    oldHash_ = table(OldHash);
    // Those that come first name no symbol, and are most of the table.
    relocations_ =
        table(Relocations).slice(0, tags[RelocationsSize]).from(tags[RelativeCount] * relocationSize);
    callRelocations_ = table(CallRelocations).slice(0, tags[CallRelocationsSize]);
    bindsNow_ = tags.has(BindNow) || (tags[Flags] & 8U) != 0 || (tags[MoreFlags] & 1U) != 0;
    skipsDefaultFolders_ = (tags[MoreFlags] & 0x800U) != 0;
    readNames(tags);
    readVersions(tags);
    readUndefinedSymbols();
}

/// Returns the dynamic section.
ByteReader ElfImage::readSegments() {
    constexpr quint64 entrySize = 56;
    constexpr quint32 load = 1;
    constexpr quint32 dynamic = 2;
    constexpr quint32 interpreter = 3;
    const quint64 count = file_.u16(56);
    if (!file_.holds(file_.u64(32), count * entrySize))
        throw ElfError(Message::tr("It is cut short, in its headers."), "cannot read file data");
    checkCount(count, maxEntries);
    std::optional<quint64> dynamicAddress;
    for (quint64 index = 0; index < count; ++index) {
        const ByteReader entry = file_.slice(file_.u64(32) + index * entrySize, entrySize);
        if (entry.u32(0) == load && !file_.holds(entry.u64(8), entry.u64(32)))
            throw ElfError(Message::tr("It is cut short."), "Bus error");
        if (entry.u32(0) == load)
            segments_.push_back({entry.u64(16), file_.slice(entry.u64(8), entry.u64(32))});
        else if (entry.u32(0) == dynamic)
            dynamicAddress = entry.u64(16);
        else if (entry.u32(0) == interpreter)
            interpreter_ = toText(file_.from(entry.u64(8)).zeroTerminated(maxStringLength));
    }
    return at(dynamicAddress);
}

void ElfImage::readNames(const Tags& tags) {
    for (const auto& [tag, value] : tags.values) {
        if (tag == Needed)
            needed_.append(toText(stringAt(value)));
        else if (tag == Soname)
            soname_ = toText(stringAt(value));
        else if (tag == Rpath)
            rpath_ = toText(stringAt(value));
        else if (tag == Runpath)
            runpath_ = toText(stringAt(value));
    }
    if (runpath_)
        rpath_.clear();
}

void ElfImage::readVersions(const Tags& tags) {
    constexpr quint16 isFileName = 1;
    constexpr quint16 isWeak = 2;
    const auto put = [&](quint16 number, const ElfVersion& version) {
        const size_t index = slotOf(number);
        versions_.resize(std::max(versions_.size(), index + 1));
        versions_[index] = version;
    };
    quint64 count = 0;
    forEachLinked(at(tags.find(NeededVersions)), 12, count, [&](const ByteReader& library) {
        forEachLinked(library.from(library.u32(8)), 12, count, [&](const ByteReader& entry) {
            put(entry.u16(6),
                {stringAt(entry.u32(8)), stringAt(library.u32(4)), (entry.u16(4) & isWeak) != 0});
        });
    });
    definesVersions_ = tags.has(DefinedVersions);
    forEachLinked(at(tags.find(DefinedVersions)), 16, count, [&](const ByteReader& entry) {
        if ((entry.u16(2) & isFileName) == 0)
            put(entry.u16(4), {stringAt(entry.from(entry.u32(12)).u32(0))});
    });
}

/// GNU's hash table leaves out the undefined symbols, which therefore come first.
void ElfImage::readUndefinedSymbols() {
    const ByteReader& hash = gnuHash_.size() > 0 ? gnuHash_ : oldHash_;
    quint64 count = hash.size() > 0 ? hash.u32(4) : 0;
    // The table of a file that exports nothing does not say how many they are, and a program's may hold some.
    if (count <= 1 || !interpreter_.isEmpty()) {
        for (const Reference& reference : references())
            count = std::max(count, quint64{reference.index} + 1);
    }
    checkCount(count, maxSymbols);
    for (quint32 index = 1; index < count; ++index) {
        const ByteReader symbol = symbols_.slice(index * symbolSize, symbolSize);
        const quint16 number = versionNumberOf(index);
        const unsigned binding = symbol.u8(4) >> 4U;
        if (symbol.u16(6) == 0 && binding != 0)
            undefined_.push_back({stringAt(symbol.u32(0)), versionNumbered(number), index, binding == 2});
    }
}

quint16 ElfImage::versionNumberOf(quint32 symbol) const {
    if (symbolVersions_.size() == 0)
        return 0;
    return symbolVersions_.u16(quint64{symbol} * 2);
}

ElfVersion ElfImage::versionNumbered(quint16 number) const {
    const size_t slot = slotOf(number);
    if (slot >= versions_.size())
        return {};
    return versions_[slot];
}

std::vector<ElfImage::Reference> ElfImage::references() const {
    constexpr quint32 x64Call = 7;
    constexpr quint32 arm64Call = 1026;
    std::vector<Reference> found;
    std::set<quint32> seen;
    for (const ByteReader& table : {relocations_, callRelocations_}) {
        for (quint64 offset = 0; table.holds(offset, relocationSize); offset += relocationSize) {
            const quint32 type = table.u32(offset + 8);
            if (const quint32 index = table.u32(offset + 12); index != 0 && seen.insert(index).second)
                found.push_back({index, type == x64Call || type == arm64Call});
        }
    }
    return found;
}

ByteReader ElfImage::at(std::optional<quint64> address) const {
    if (!address)
        return {};
    for (const Segment& segment : segments_) {
        if (*address >= segment.address && *address - segment.address < segment.data.size())
            return segment.data.from(*address - segment.address);
    }
    return {};
}

std::string_view ElfImage::stringAt(quint64 offset) const {
    return strings_.from(offset).zeroTerminated(maxStringLength);
}

bool ElfImage::servesVersion(std::string_view name) const {
    return !definesVersions_ || std::ranges::any_of(versions_, [&](const ElfVersion& version) {
        return version.file.empty() && version.name == name;
    });
}

std::optional<ByteReader> ElfImage::section(std::string_view name) const {
    constexpr quint64 entrySize = 64;
    if (!is64Bit_)
        return std::nullopt;
    // glibc never reads this table, so a file may load without it.
    try {
        const ByteReader table = file_.slice(file_.u64(40), file_.u16(60) * entrySize);
        const auto dataOf = [&](quint64 entry) {
            return file_.slice(table.u64(entry + 24), table.u64(entry + 32));
        };
        const ByteReader names = dataOf(file_.u16(62) * entrySize);
        for (quint64 entry = 0; entry < table.size(); entry += entrySize) {
            if (names.from(table.u32(entry)).zeroTerminated(name.size() + 1) == name)
                return dataOf(entry);
        }
    } catch (const InputError&) {
        return std::nullopt;
    }
    return std::nullopt;
}

QString ElfImage::textStartingWith(std::string_view prefix) const {
    constexpr size_t maxLength = 1024;
    const ByteReader constants = section(".rodata").value_or(ByteReader());
    if (constants.size() > maxSearchedBytes)
        return {};
    const std::string_view text = constants.view();
    const auto* const found =
        std::search(text.data(), text.data() + text.size(),
                    std::boyer_moore_horspool_searcher(prefix.data(), prefix.data() + prefix.size()));
    return toText(constants.from(static_cast<quint64>(found - text.data())).zeroTerminated(maxLength));
}

quint32 ElfImage::hashOf(std::string_view name) {
    quint32 hash = 5381;
    for (const char byte : name)
        hash = hash * 33 + static_cast<quint8>(byte);
    return hash;
}

bool ElfImage::isDefinitionOf(quint32 index, std::string_view name, std::string_view version) const {
    const ByteReader symbol = symbols_.slice(index * symbolSize, symbolSize);
    if (symbol.u16(6) == 0 || (symbol.u8(4) >> 4U) == 0 || stringAt(symbol.u32(0)) != name)
        return false;
    if (symbolVersions_.size() == 0)
        return true;
    const quint16 number = versionNumberOf(index);
    const bool isHidden = (number & hiddenVersion) != 0;
    const std::string_view own = versionNumbered(number).name;
    // A reference from before there were versions gets the first, or else the default.
    if (version.empty())
        return !isHidden || slotOf(number) <= 2;
    return own == version || (own.empty() && !isHidden);
}

std::optional<quint32> ElfImage::findByOldHash(std::string_view name, std::string_view version) const {
    quint32 hash = 0;
    for (const char byte : name) {
        hash = (hash << 4U) + static_cast<quint8>(byte);
        hash = (hash ^ ((hash & 0xf0000000U) >> 24U)) & 0x0fffffffU;
    }
    if (oldHash_.size() == 0 || oldHash_.u32(0) == 0)
        return std::nullopt;
    const quint64 buckets = oldHash_.u32(0);
    quint32 index = oldHash_.u32(8 + hash % buckets * 4);
    for (quint64 steps = 0; index != 0 && steps < maxEntries; ++steps) {
        if (isDefinitionOf(index, name, version))
            return index;
        index = oldHash_.u32(8 + (buckets + index) * 4);
    }
    return std::nullopt;
}

std::optional<quint32> ElfImage::find(std::string_view name, quint32 hash, std::string_view version) const {
    // A table that leads out of the file defines nothing.
    try {
        if (gnuHash_.size() == 0)
            return findByOldHash(name, version);
        const quint64 buckets = gnuHash_.u32(0);
        const quint32 first = gnuHash_.u32(4);
        const quint64 words = gnuHash_.u32(8);
        if (buckets == 0 || words == 0)
            return std::nullopt;
        const quint64 filter = gnuHash_.u64(16 + ((hash / 64) & (words - 1)) * 8);
        if (((filter >> (hash % 64)) & (filter >> ((hash >> (gnuHash_.u32(12) % 32)) % 64)) & 1U) == 0)
            return std::nullopt;
        const ByteReader table = gnuHash_.from(16 + words * 8);
        const quint32 start = table.u32(hash % buckets * 4);
        for (quint32 index = start; index >= first && index != 0 && index - start < maxEntries; ++index) {
            const quint32 stored = table.u32((buckets + index - first) * 4);
            if ((stored | 1U) == (hash | 1U) && isDefinitionOf(index, name, version))
                return index;
            if ((stored & 1U) != 0)
                break;
        }
    } catch (const InputError&) {
        return std::nullopt;
    }
    return std::nullopt;
}

bool ElfImage::defines(std::string_view name, quint32 hash, std::string_view version) const {
    return find(name, hash, version).has_value();
}

bool ElfImage::defines(const QString& symbolText) const {
    const std::string name = symbolText.section(u'@', 0, 0).toStdString();
    const std::string version = symbolText.section(u'@', 1).toStdString();
    return defines(name, hashOf(name), version) && (version.empty() || servesVersion(version));
}

ByteReader ElfImage::dataOf(std::string_view name) const {
    const std::optional<quint32> index = find(name, hashOf(name), {});
    if (!index)
        return {};
    return at(symbols_.u64(*index * symbolSize + 8));
}

} // namespace envscope
