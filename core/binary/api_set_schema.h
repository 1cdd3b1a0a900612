#pragma once

#include "core/binary/pe_image.h"

#include <QHash>

namespace envscope {

/// The map in apisetschema.dll from names such as api-ms-win-crt-heap-l1-1-0.dll to real DLLs.
class ApiSetSchema {
public:
    /// Reads the layout of Windows 10 and 11. Throws InputError for any other.
    explicit ApiSetSchema(const PeImage& image);

    static bool isApiSetName(const QString& name);
    /// Nothing if the schema lacks the name; an empty target if this edition of Windows lacks the code.
    std::optional<QString> targetOf(const QString& name) const;

private:
    QHash<QString, QString> targets_;
};

} // namespace envscope
