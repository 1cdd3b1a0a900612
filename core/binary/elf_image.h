#pragma once

#include "core/binary/byte_reader.h"
#include "core/model/architecture.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace envscope {

struct ElfVersion {
    std::string_view name;
    /// The library that must have it; empty for a version that the file itself defines.
    std::string_view file;
    bool isWeak = false;
};

struct ElfSymbol {
    std::string_view name;
    /// Its name is empty if any version will do.
    ElfVersion version;
    quint32 index = 0;
    bool isWeak = false;

    /// "name", or "name@VERSION".
    QString text() const;
};

/// A damaged file, with the words in which glibc refuses it.
class ElfError : public InputError {
public:
    ElfError(const Message& message, const char* glibcWords) : InputError(message), glibcWords_(glibcWords) {}
    const char* glibcWords() const { return glibcWords_; }

private:
    const char* glibcWords_;
};

/// The few tables of a shared library that decide whether it loads, read in place. The bytes must outlive it.
/// Of a file that is not 64-bit and little-endian, only the architecture is read.
class ElfImage {
public:
    static constexpr quint64 maxEntries = 4096;
    static constexpr quint64 maxSymbols = 1'000'000;
    static constexpr quint64 maxSearchedBytes = quint64{24} << 20;

    /// A symbol that a relocation names.
    struct Reference {
        quint32 index = 0;
        /// A call, which can wait until it is made.
        bool canBeLazy = false;
    };

    /// Throws InputError for a file that glibc would refuse, or crash on.
    explicit ElfImage(QByteArrayView bytes);

    Architecture architecture() const { return architecture_; }
    bool is64Bit() const { return is64Bit_; }
    QString interpreter() const { return interpreter_; }
    QString soname() const { return soname_; }
    const QStringList& needed() const { return needed_; }
    /// As written, with `:` between folders. A file with a DT_RUNPATH has no DT_RPATH, as glibc sees it.
    QString rpath() const { return rpath_; }
    const std::optional<QString>& runpath() const { return runpath_; }
    bool bindsNow() const { return bindsNow_; }
    bool skipsDefaultFolders() const { return skipsDefaultFolders_; }

    /// By the number that symbols know them by; those that it needs, and those that it defines.
    const std::vector<ElfVersion>& versions() const { return versions_; }
    /// A file that defines no versions at all is accepted for any.
    bool servesVersion(std::string_view name) const;
    const std::vector<ElfSymbol>& undefinedSymbols() const { return undefined_; }
    /// In the order in which they are bound. The tables can be many megabytes. Throws InputError.
    std::vector<Reference> references() const;

    static quint32 hashOf(std::string_view name);
    bool defines(std::string_view name, quint32 hash, std::string_view version) const;
    /// For a text that `ElfSymbol::text` made.
    bool defines(const QString& symbolText) const;
    /// The first bytes of an exported constant; none if there is no such symbol.
    ByteReader dataOf(std::string_view name) const;

    std::optional<ByteReader> section(std::string_view name) const;
    /// As `PeImage::textStartingWith`.
    QString textStartingWith(std::string_view prefix) const;

private:
    struct Segment {
        quint64 address = 0;
        ByteReader data;
    };
    struct Tags;

    ByteReader readSegments();
    void readNames(const Tags& tags);
    void readVersions(const Tags& tags);
    void readUndefinedSymbols();
    quint16 versionNumberOf(quint32 symbol) const;
    ElfVersion versionNumbered(quint16 number) const;
    /// The bytes from an address to the end of its segment; none if no segment holds it, or there is none.
    ByteReader at(std::optional<quint64> address) const;
    std::string_view stringAt(quint64 offset) const;
    std::optional<quint32> find(std::string_view name, quint32 hash, std::string_view version) const;
    std::optional<quint32> findByOldHash(std::string_view name, std::string_view version) const;
    bool isDefinitionOf(quint32 index, std::string_view name, std::string_view version) const;

    ByteReader file_;
    Architecture architecture_ = Architecture::Unknown;
    bool is64Bit_ = false;
    std::vector<Segment> segments_;
    QString interpreter_;
    QString soname_;
    QStringList needed_;
    QString rpath_;
    std::optional<QString> runpath_;
    bool bindsNow_ = false;
    bool skipsDefaultFolders_ = false;
    bool definesVersions_ = false;
    ByteReader strings_;
    ByteReader symbols_;
    ByteReader symbolVersions_;
    ByteReader gnuHash_;
    ByteReader oldHash_;
    ByteReader relocations_;
    ByteReader callRelocations_;
    std::vector<ElfVersion> versions_;
    std::vector<ElfSymbol> undefined_;
};

QString toText(std::string_view bytes);

} // namespace envscope
