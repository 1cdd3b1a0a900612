#pragma once

#include <QString>

#include <optional>

namespace envscope {

/// A package's direct_url.json (PEP 610): where it came from, if not from an index.
struct DirectUrl {
    enum class Kind { Archive, Folder, Vcs };

    Kind kind = Kind::Archive;
    QString url;
    bool isEditable = false;
    /// Such as "git".
    QString vcs;
    QString commit;
    QString subdirectory;
    /// An archive's, such as "sha256=" and hexadecimal digits. SHA-256 is chosen among several.
    QString hash;

    static std::optional<DirectUrl> parse(const QByteArray& file);
    /// What installs the same again, as `pip freeze` writes it. It does not say "editable".
    QString toRequirement(const QString& name) const;
};

} // namespace envscope
