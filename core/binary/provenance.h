#pragma once

#include <QByteArrayView>
#include <QString>

namespace envscope {

/// Who made a file, and with what. Reading it copies and hashes the whole file, so no scan does.
struct Provenance {
    static constexpr qsizetype maxBytes = qsizetype{64} << 20;

    /// The name in its embedded signature; empty if it has none.
    QString signer;
    /// The file is as it was signed. Whether Windows trusts the signer is not checked.
    bool signatureMatches = false;
    /// The linker's build number, from the Rich header; 0 if there is none.
    quint32 linkerBuild = 0;
};

/// For a file that PeImage accepts. Throws InputError if it is over the limit or LIEF refuses it.
Provenance readProvenance(QByteArrayView bytes);

} // namespace envscope
