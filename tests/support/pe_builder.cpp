#include "tests/support/pe_builder.h"

#include <QtEndian>

#include <algorithm>
#include <array>

namespace envscope::test {
namespace {

constexpr qint64 headersSize = 0x400;
constexpr qint64 fileAlignment = 0x200;
constexpr qint64 sectionAlignment = 0x1000;

qint64 alignUp(qint64 value, qint64 alignment) {
    return (value + alignment - 1) / alignment * alignment;
}

/// Bytes that will lie at a known address.
struct Block {
    qint64 base = 0;
    QByteArray data;

    qint64 end() const { return base + data.size(); }

    qint64 add(const QByteArray& bytes) {
        data.append(alignUp(data.size(), 8) - data.size(), '\0');
        const qint64 address = end();
        data.append(bytes);
        return address;
    }
    qint64 reserve(qint64 size) { return add(QByteArray(size, '\0')); }
    qint64 addText(const QString& text) { return add(text.toLatin1() + '\0'); }

    void set(qint64 address, qint64 value, qint64 width = 4) {
        const qint64 little = qToLittleEndian(value);
        data.replace(address - base, width, reinterpret_cast<const char*>(&little), width);
    }
};

struct Directory {
    qint64 address = 0;
    qint64 size = 0;
};

QByteArray utf16(const QString& text) {
    return {reinterpret_cast<const char*>(text.utf16()), text.size() * 2};
}

qint64 addSymbols(Block& block, const QStringList& symbols, qint64 width) {
    const qint64 table = block.reserve((symbols.size() + 1) * width);
    for (qsizetype i = 0; i < symbols.size(); ++i) {
        const bool isOrdinal = symbols[i].startsWith(u'#');
        block.set(table + i * width, isOrdinal
                                         ? symbols[i].mid(1).toInt()
                                         : block.add(QByteArray(2, '\0') + symbols[i].toLatin1() + '\0'));
        if (isOrdinal)
            block.set(table + (i + 1) * width - 1, 0x80, 1);
    }
    return table;
}

Directory addImports(Block& block, std::vector<Imports> imports, bool delayed, qint64 width) {
    std::erase_if(imports, [&](const Imports& each) { return each.isDelayed != delayed; });
    if (imports.empty())
        return {};
    const qint64 rowSize = delayed ? 32 : 20;
    const qint64 size = (std::ssize(imports) + 1) * rowSize;
    const qint64 table = block.reserve(size);
    qint64 row = table;
    for (const Imports& each : imports) {
        block.set(row, delayed ? 1 : addSymbols(block, each.symbols, width));
        block.set(row + (delayed ? 4 : 12), block.addText(each.dll));
        block.set(row + 16, addSymbols(block, each.symbols, width));
        if (delayed)
            block.set(row + 12, addSymbols(block, each.symbols, width));
        row += rowSize;
    }
    return {table, size};
}

Directory addExports(Block& block, const QStringList& exports) {
    if (exports.isEmpty())
        return {};
    const qint64 code = block.reserve(8);
    const qint64 table = block.reserve(40);
    const qint64 addresses = block.reserve(exports.size() * 4);
    QMap<QByteArray, qsizetype> slotByName;
    for (qsizetype i = 0; i < exports.size(); ++i) {
        const QString target = exports[i].section(u'=', 1);
        block.set(addresses + i * 4, target.isEmpty() ? code : block.addText(target));
        if (!exports[i].isEmpty())
            slotByName.insert(exports[i].section(u'=', 0, 0).toLatin1(), i);
    }
    const qint64 names = block.reserve(slotByName.size() * 4);
    const qint64 ordinals = block.reserve(slotByName.size() * 2);
    qint64 index = 0;
    for (auto item = slotByName.cbegin(); item != slotByName.cend(); ++item, ++index) {
        block.set(names + index * 4, block.add(item.key() + '\0'));
        block.set(ordinals + index * 2, item.value(), 2);
    }
    const std::array<qint64, 7> fields{
        block.addText("test.dll"), 1, exports.size(), index, addresses, names, ordinals};
    qint64 field = table + 8;
    for (const qint64 value : fields)
        block.set(field += 4, value);
    return {table, block.end() - table};
}

/// A tree with one resource, under `name` or else the number 1. Returns where its bytes lie.
qint64 addResource(Block& block, Directory& directory, qint64 type, const QString& name,
                   const QByteArray& bytes) {
    constexpr qint64 levelSize = 24;
    constexpr qint64 leadsOn = 0x80000000LL;
    const qint64 tree = block.reserve(3 * levelSize + 16);
    qint64 level = 0;
    for (const qint64 id : {type, qint64{1}, qint64{0x409}}) {
        const bool isNamed = level == 1 && !name.isEmpty();
        block.set(tree + level * levelSize + (isNamed ? 12 : 14), 1, 2);
        block.set(tree + level * levelSize + 16,
                  isNamed ? leadsOn + block.add(utf16(QChar(static_cast<int>(name.size())) + name)) - tree
                          : id);
        block.set(tree + level * levelSize + 20, (level + 1) * levelSize + (level < 2 ? leadsOn : 0));
        ++level;
    }
    const qint64 address = block.add(bytes);
    block.set(tree + 3 * levelSize, address);
    block.set(tree + 3 * levelSize + 4, bytes.size());
    directory = {tree, block.end() - tree};
    return address;
}

Directory addLoadConfiguration(Block& block, unsigned flags, bool is64Bit) {
    constexpr qint64 size = 0x70;
    if (flags == 0)
        return {};
    const qint64 table = block.reserve(size);
    block.set(table, size);
    block.set(table + (is64Bit ? 0x4e : 0x36), flags, 2);
    return {table, size};
}

Directory addResources(Block& block, const Pe& file) {
    constexpr qint64 infoSize = 92;
    const QVersionNumber& version = file.version;
    Directory directory;
    if (!file.rawResource.first.isEmpty())
        addResource(block, directory, 10, file.rawResource.first, file.rawResource.second);
    if (version.isNull())
        return directory;
    const qint64 info = addResource(block, directory, 16, {},
                                    QByteArray(6, '\0') + utf16("VS_VERSION_INFO") + QByteArray(56, '\0'));
    block.set(info, infoSize, 2);
    block.set(info + 2, 52, 2);
    block.set(info + 40, 0xfeef04bd);
    block.set(info + 48, qint64{version.segmentAt(0)} * 0x10000 + version.segmentAt(1));
    block.set(info + 52, qint64{version.segmentAt(2)} * 0x10000 + version.segmentAt(3));
    return directory;
}

QByteArray apiSetSection(const QMap<QString, QString>& apiSets) {
    Block block;
    block.reserve(28);
    qint64 entry = block.reserve(apiSets.size() * 24);
    block.set(0, 6);
    block.set(12, apiSets.size());
    block.set(16, entry);
    for (auto item = apiSets.cbegin(); item != apiSets.cend(); ++item, entry += 24) {
        const qint64 value = block.reserve(20);
        block.set(entry + 4, block.add(utf16(item.key())));
        block.set(entry + 8, item.key().size() * 2);
        block.set(entry + 16, value);
        block.set(entry + 20, 1);
        block.set(value + 12, block.add(utf16(item.value())));
        block.set(value + 16, item.value().size() * 2);
    }
    return block.data;
}

QByteArray fatbinSection(const QStringList& containers) {
    constexpr qint64 headerSize = 72;
    constexpr qint64 payloadSize = 16;
    Block block;
    for (const QString& container : containers) {
        const QStringList targets = container.split(u' ');
        const qint64 start = block.reserve(16);
        block.set(start, 0xba55ed50);
        block.set(start + 4, 1, 2);
        block.set(start + 6, 16, 2);
        block.set(start + 8, targets.size() * (headerSize + payloadSize), 8);
        for (const QString& target : targets) {
            const qint64 entry = block.reserve(headerSize + payloadSize);
            block.set(entry, target.startsWith(u"ptx") ? 1 : 2, 2);
            block.set(entry + 4, headerSize);
            block.set(entry + 8, payloadSize, 8);
            block.set(entry + 0x1c, QVersionNumber::fromString(QString(target).remove("ptx")).majorVersion());
            block.set(entry + 0x28,
                      (target.endsWith(u'a') ? 0x100000 : 0) | (target.endsWith(u'f') ? 0x200000 : 0));
        }
        block.reserve(8);
    }
    return block.data;
}

} // namespace

QByteArray Pe::bytes() const {
    const bool is64Bit = architecture != Architecture::X86;
    Block tables{sectionAlignment};
    tables.reserve(8);
    for (const QString& text : texts)
        tables.addText(text);
    const QMap<qint64, Directory> directories{{0, addExports(tables, exports)},
                                              {1, addImports(tables, imports, false, is64Bit ? 8 : 4)},
                                              {2, addResources(tables, *this)},
                                              {4, {isSigned ? headersSize : 0, 0}},
                                              {10, addLoadConfiguration(tables, dependentLoadFlags, is64Bit)},
                                              {13, addImports(tables, imports, true, is64Bit ? 8 : 4)}};
    std::vector<std::pair<QByteArray, QByteArray>> sections{{".rdata", tables.data}};
    if (!apiSets.isEmpty())
        sections.emplace_back(".apiset", apiSetSection(apiSets));
    if (!kernels.isEmpty())
        sections.emplace_back(".nv_fatb", fatbinSection(kernels));
    if (writableMib > 0)
        sections.emplace_back(".bss", QByteArray());

    constexpr qint64 header = 0x40;
    constexpr qint64 optional = header + 24;
    const qint64 directoryTable = optional + (is64Bit ? 112 : 96);
    qint64 sectionHeader = directoryTable + qint64{16} * 8;
    Block file{0, QByteArray("MZ").leftJustified(headersSize, '\0')};
    file.set(0x3c, header);
    file.set(header, 0x4550);
    file.set(header + 4, static_cast<qint64>(architecture), 2);
    file.set(header + 6, std::ssize(sections), 2);
    file.set(header + 20, sectionHeader - optional, 2);
    file.set(header + 22, 0x2002, 2);
    file.set(optional, is64Bit ? 0x20b : 0x10b, 2);
    file.set(optional + 2, linker.majorVersion(), 1);
    file.set(optional + 3, linker.minorVersion(), 1);
    // Without a size of code, Wine would load it on any processor.
    file.set(optional + 4, 8);
    file.set(optional + (is64Bit ? 24 : 28), 0x10000000);
    file.set(optional + 32, sectionAlignment);
    file.set(optional + 36, fileAlignment);
    file.set(optional + 60, headersSize);
    file.set(directoryTable - 4, 16);
    for (auto item = directories.cbegin(); item != directories.cend(); ++item) {
        file.set(directoryTable + item.key() * 8, item->address);
        file.set(directoryTable + item.key() * 8 + 4, item->size);
    }

    qint64 address = sectionAlignment;
    for (const auto& [name, content] : sections) {
        const qint64 size = alignUp(content.size(), fileAlignment);
        file.data.replace(sectionHeader, name.size(), name);
        file.set(sectionHeader + 8, size);
        file.set(sectionHeader + 12, address);
        file.set(sectionHeader + 16, size);
        file.set(sectionHeader + 20, file.add(content.leftJustified(size, '\0')));
        file.set(sectionHeader + 36, 0x40000040);
        if (name == ".bss") {
            file.set(sectionHeader + 8, writableMib << 20);
            file.set(sectionHeader + 36, 0xc0000080);
        }
        address += alignUp(size, sectionAlignment);
        sectionHeader += 40;
    }
    file.set(optional + 56, address);
    return file.data;
}

} // namespace envscope::test
