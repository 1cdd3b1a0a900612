#include "core/report/file_users.h"

#include "core/base/ospath.h"

#include <algorithm>

namespace envscope {
namespace {

QSet<QString> filesOf(const EnvironmentReport& report, const Inventory& inventory) {
    QSet<QString> files;
    for (const ImportResult& import : report.imports) {
        // Recent CUDA builds open the driver only at their first GPU call.
        if (!import.cuda.isEmpty())
            files.insert(inventory.driverDll);
        for (const Load& load : import.loads) {
            for (const Request& request : load.requests)
                files.insert(request.path);
        }
    }
    files.remove({});
    return files;
}

} // namespace

FileUsers::FileUsers(const Scan& scan) {
    for (const EnvironmentReport& report : scan.environments)
        users_.push_back({&report.environment, filesOf(report, scan.inventory)});
}

std::vector<const Environment*> FileUsers::of(const QString& place) const {
    std::vector<const Environment*> environments;
    for (const User& user : users_) {
        if (std::ranges::any_of(user.files, [&](const QString& file) {
                return ospath::same(file, place) || ospath::isInside(file, place);
            }))
            environments.push_back(user.environment);
    }
    return environments;
}

} // namespace envscope
