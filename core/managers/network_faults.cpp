#include "core/managers/network_faults.h"

#include <QRegularExpression>

namespace envscope {
namespace {

bool says(const QString& output, const char* pattern) {
    return output.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
}

} // namespace

Message networkFaultIn(const QString& output) {
    // pip goes on without an extra index that is down, so it may still have had a real answer.
    if (says(output, R"(ResolutionImpossible|\(from versions: \d)"))
        return {};
    if (says(output, "CERTIFICATE_VERIFY_FAILED|certificate verify failed|invalid peer certificate|"
                     "SSL certificate problem|SSL peer certificate|CondaSSLError|SSL verification"))
        return Message::tr("The package index's certificate is not trusted. If a company's proxy or a virus "
                           "scanner inspects HTTPS, give the package manager its certificate.");
    if (says(output, "ProxyError|connect to proxy|resolve proxy|tunnel error|Proxy Authentication|"
                     "proxy connection|over proxy"))
        return Message::tr("The proxy cannot be reached, or refuses. Check HTTPS_PROXY, HTTP_PROXY and the "
                           "system's proxy settings.");
    if (says(output, "NewConnectionError|NameResolutionError|ConnectTimeoutError|ReadTimeoutError|"
                     "connection broken by|Failed to connect|Could not connect|Couldn't connect|"
                     "Could not resolve host|dns error|tcp connect error|operation timed out|"
                     "CONNECTION FAILED"))
        return Message::tr("The package index cannot be reached. Check the network, any proxy, and the "
                           "index's address in the package manager's settings.");
    return {};
}

} // namespace envscope
