#pragma once

#include <QStringList>

namespace envscope {

/// The domains that a report may name, each with all its subdomains.
struct PublicServers {
    /// The owner chooses every path on such a site.
    QStringList publishers;
    /// Anyone can open an account there.
    QStringList hosting;
};

const PublicServers& publicServers();

} // namespace envscope
