#pragma once

#include "core/model/scan.h"

namespace envscope::test {

/// A scan with every field of scan_fields.h filled, and a random secret in each text.
class PlantedSecrets {
public:
    /// Each text has this too, and must keep it.
    static constexpr const char* harmless = "keepme";

    explicit PlantedSecrets(quint32 seed);

    const Scan& scan() const { return scan_; }
    const QStringList& secrets() const { return secrets_; }
    QStringList leaksIn(const QString& report) const;

private:
    Scan scan_;
    /// Letters that no format or escape changes.
    QStringList secrets_;
};

} // namespace envscope::test
