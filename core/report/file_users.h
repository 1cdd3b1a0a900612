#pragma once

#include "core/model/scan.h"

#include <QSet>

namespace envscope {

/// Which environments' imports bind to which files. The scan must outlive it.
class FileUsers {
public:
    explicit FileUsers(const Scan& scan);

    /// The users of the file at this path, or of any below this folder.
    std::vector<const Environment*> of(const QString& place) const;

private:
    struct User {
        const Environment* environment = nullptr;
        QSet<QString> files;
    };

    std::vector<User> users_;
};

} // namespace envscope
