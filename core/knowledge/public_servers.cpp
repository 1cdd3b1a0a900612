#include "core/knowledge/public_servers.h"

#include "core/knowledge/tables.h"

namespace envscope {

const PublicServers& publicServers() {
    static const PublicServers servers = [] {
        const QJsonObject table = readTable("public_servers");
        return PublicServers{toStrings(table["publishers"]), toStrings(table["hosting"])};
    }();
    return servers;
}

} // namespace envscope
