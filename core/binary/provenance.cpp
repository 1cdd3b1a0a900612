#include "core/binary/provenance.h"

#include "core/base/input_error.h"

#include <QRegularExpression>

#include <LIEF/PE.hpp>

namespace envscope {
namespace {

/// The Rich header's product id for the linker of Visual C++ 2015 and later.
constexpr quint16 linker14 = 0x102;

const LIEF::PE::RichHeader* richHeaderOf(const LIEF::PE::Binary& binary) {
#ifdef ENVSCOPE_LIEF_0_12
    return binary.has_rich_header() ? &binary.rich_header() : nullptr;
#else
    return binary.rich_header();
#endif
}

QString signerOf(const LIEF::PE::Binary& binary) {
    static const QRegularExpression commonName(R"(CN=(.*?)(?:, [A-Za-z]+=|$))");
    for (const LIEF::PE::Signature& signature : binary.signatures()) {
        for (const LIEF::PE::SignerInfo& signer : signature.signers()) {
            if (signer.cert() != nullptr)
                return commonName.match(QString::fromStdString(signer.cert()->subject()))
                    .captured(1)
                    .remove(u'\\');
        }
    }
    return {};
}

} // namespace

Provenance readProvenance(QByteArrayView bytes) {
    if (bytes.size() > Provenance::maxBytes)
        throw InputError(Message::tr("Not read: the file is over %1 MB.").arg(Provenance::maxBytes >> 20));
    const auto binary = LIEF::PE::Parser::parse(std::vector<uint8_t>(bytes.begin(), bytes.end()));
    if (!binary)
        throw InputError(Message::tr("Not read: the file's tables are damaged."));

    Provenance provenance{.signer = signerOf(*binary)};
    // A certificate may expire long after it has signed a file.
    provenance.signatureMatches =
        binary->verify_signature(LIEF::PE::Signature::VERIFICATION_CHECKS::SKIP_CERT_TIME) ==
        LIEF::PE::Signature::VERIFICATION_FLAGS::OK;
    if (const LIEF::PE::RichHeader* rich = richHeaderOf(*binary)) {
        for (const LIEF::PE::RichEntry& entry : rich->entries()) {
            if (entry.id() == linker14)
                provenance.linkerBuild = entry.build_id();
        }
    }
    return provenance;
}

} // namespace envscope
