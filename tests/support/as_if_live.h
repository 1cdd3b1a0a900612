#pragma once

#include "core/machine/machine.h"

namespace envscope::test {

/// A machine folder that passes for the running computer, so that what only that allows can be tested.
class AsIfLive final : public Machine {
public:
    explicit AsIfLive(std::unique_ptr<Machine> machine)
        : Machine(localFileSystem(), machine->disk().drives()), machine_(std::move(machine)) {}

    QString label() const override { return {}; }
    int osBuild() const override { return machine_->osBuild(); }
    QString variable(const QString& name) const override { return machine_->variable(name); }
    QStringList variableNames() const override { return machine_->variableNames(); }
    QVariantMap registryValues(const QString& key) const override { return machine_->registryValues(key); }
    QStringList registrySubkeys(const QString& key) const override { return machine_->registrySubkeys(key); }
    NvmlAnswer askNvml() const override { return machine_->askNvml(); }
    QMap<QString, DeviceStatus> askDevices(const QStringList& /*instances*/) const override {
        return devices;
    }

    /// What its device manager answers.
    QMap<QString, DeviceStatus> devices;

private:
    std::unique_ptr<Machine> machine_;
};

} // namespace envscope::test
