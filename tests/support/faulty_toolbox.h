#pragma once

#include "core/base/input_error.h"
#include "core/repair/elevation.h"
#include "tests/support/as_if_live.h"

#include <QMap>

namespace envscope::test {

/// The real toolbox, with a hook around each write, and with a registry and a prompt of its own.
class FaultyToolbox final : public Toolbox {
public:
    /// Called before and after each write. It may throw, as a full disk would, or end the process.
    std::function<void(const QString& action, const QString& path, bool isDone)> hook = [](auto&&...) {};
    /// Makes a move to or from EnvScope's folder one across drives.
    bool hasTwoDrives = false;
    QString protectedFolder;
    bool grantsElevation = true;
    /// For the elevated side.
    MachineOpener opener;
    mutable int prompts = 0;
    /// By "user NAME" or "machine NAME".
    mutable QMap<QString, StoredVariable> registry;

    void write(const QString& file, const QByteArray& bytes) const override {
        around("write", file, [&] { Toolbox::write(file, bytes); });
    }
    bool rename(const QString& from, const QString& to) const override {
        if (hasTwoDrives && from.contains(u"/EnvScope/") != to.contains(u"/EnvScope/"))
            return false;
        around("rename", from, [&] { Toolbox::rename(from, to); });
        return true;
    }
    void copy(const QString& from, const QString& to) const override {
        around("copy", from, [&] { Toolbox::copy(from, to); });
    }
    void remove(const QString& path) const override {
        around("remove", path, [&] { Toolbox::remove(path); });
    }

    bool needsAdministrator(const QString& folder) const override {
        return !protectedFolder.isEmpty() && folder.endsWith(protectedFolder);
    }
    std::optional<StoredVariable> variable(const QString& name, bool isMachineWide) const override {
        const QString key = keyOf(name, isMachineWide);
        if (!registry.contains(key))
            return std::nullopt;
        return registry[key];
    }
    void setVariable(const QString& name, bool isMachineWide,
                     const std::optional<StoredVariable>& value) const override {
        const QString key = keyOf(name, isMachineWide);
        registry.remove(key);
        if (value)
            registry.insert(key, *value);
    }
    std::optional<int> runElevated(const QString& argument) const override {
        ++prompts;
        if (!grantsElevation)
            return std::nullopt;
        return serveElevatedRequest(opener, argument, *this);
    }

private:
    static QString keyOf(const QString& name, bool isMachineWide) {
        return (isMachineWide ? "machine " : "user ") + name;
    }
    void around(const QString& action, const QString& path, const std::function<void()>& work) const {
        hook(action, path, false);
        work();
        hook(action, path, true);
    }
};

} // namespace envscope::test
