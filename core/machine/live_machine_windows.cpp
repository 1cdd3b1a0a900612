#include "core/base/ospath.h"
#include "core/machine/devices_windows.h"
#include "core/machine/machine.h"
#include "core/machine/nvml_windows.h"
#include "core/machine/stored_variables_windows.h"

#include <QOperatingSystemVersion>
#include <QProcessEnvironment>
#include <QtEndian>

#include <windows.h>

#include <algorithm>
#include <array>

namespace envscope {
namespace {

using RegistryKey = std::unique_ptr<std::remove_pointer_t<HKEY>, decltype(&RegCloseKey)>;

RegistryKey openKey(const QString& key) {
    HKEY opened = nullptr;
    RegOpenKeyExW(key.startsWith(u"HKCU") ? HKEY_CURRENT_USER : HKEY_LOCAL_MACHINE,
                  key.section(u'\\', 1).toStdWString().c_str(), 0, KEY_READ | KEY_WOW64_64KEY, &opened);
    return {opened, &RegCloseKey};
}

QVariant decodeValue(DWORD type, const QByteArray& data) {
    if (type == REG_SZ || type == REG_EXPAND_SZ || type == REG_MULTI_SZ) {
        const QStringList strings =
            QString::fromUtf16(reinterpret_cast<const char16_t*>(data.constData()), data.size() / 2)
                .split(QChar(), Qt::SkipEmptyParts);
        if (type == REG_MULTI_SZ)
            return strings;
        return strings.value(0);
    }
    // Drivers store sizes as DWORD, QWORD or raw bytes alike.
    if (data.size() == 4)
        return qint64{qFromLittleEndian<quint32>(data.constData())};
    if (data.size() == 8)
        return qFromLittleEndian<qint64>(data.constData());
    return {};
}

Drive::Kind kindOfDrive(const QString& root) {
    switch (GetDriveTypeW(root.toStdWString().c_str())) {
    case DRIVE_FIXED: return Drive::Kind::Fixed;
    case DRIVE_REMOTE: return Drive::Kind::Network;
    default: return Drive::Kind::Removable;
    }
}

std::vector<Drive> listDrives() {
    std::vector<Drive> drives;
    const DWORD present = GetLogicalDrives();
    for (unsigned index = 0; index < 26; ++index) {
        if ((present & (1U << index)) == 0)
            continue;
        const QChar letter(u'A' + index);
        const QString root = QString(letter) + ":\\";
        drives.push_back({letter, root, kindOfDrive(root)});
    }
    return drives;
}

class LiveMachine final : public Machine {
public:
    LiveMachine() : Machine(localFileSystem(), listDrives()) {}

    QString label() const override { return {}; }
    int osBuild() const override { return QOperatingSystemVersion::current().microVersion(); }
    QString variable(const QString& name) const override { return variables_.value(name); }
    QStringList variableNames() const override { return variables_.keys(); }
    NvmlAnswer askNvml() const override { return askSystemNvml(notices()); }
    QMap<QString, DeviceStatus> askDevices(const QStringList& instances) const override {
        return askDeviceManager(instances, notices());
    }

    Hardware hardware() const override {
        MEMORYSTATUSEX memory{.dwLength = sizeof(MEMORYSTATUSEX)};
        GlobalMemoryStatusEx(&memory);
        return {static_cast<qint64>(memory.ullTotalPhys >> 20U),
                (GetEnabledXStateFeatures() & XSTATE_MASK_GSSE) != 0};
    }

    QVariantMap registryValues(const QString& key) const override {
        const RegistryKey opened = openKey(key);
        DWORD count = 0;
        DWORD longestName = 0;
        DWORD longestData = 0;
        if (!opened ||
            RegQueryInfoKeyW(opened.get(), nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, &count,
                             &longestName, &longestData, nullptr, nullptr) != ERROR_SUCCESS)
            return {};

        QVariantMap values;
        std::vector<wchar_t> name(longestName + 1);
        QByteArray data(longestData, 0);
        for (DWORD index = 0; index < count; ++index) {
            DWORD nameLength = longestName + 1;
            DWORD size = longestData;
            DWORD type = 0;
            if (RegEnumValueW(opened.get(), index, name.data(), &nameLength, nullptr, &type,
                              reinterpret_cast<BYTE*>(data.data()), &size) != ERROR_SUCCESS)
                continue;
            const QVariant value = decodeValue(type, data.left(size));
            values.insert(QString::fromWCharArray(name.data(), nameLength).toLower(),
                          type == REG_EXPAND_SZ ? expand(value.toString()) : value);
        }
        return values;
    }

    QStringList registrySubkeys(const QString& key) const override {
        const RegistryKey opened = openKey(key);
        QStringList subkeys;
        std::array<wchar_t, 256> name{};
        for (DWORD index = 0; opened && RegEnumKeyW(opened.get(), index, name.data(),
                                                    static_cast<DWORD>(name.size())) == ERROR_SUCCESS;
             ++index)
            subkeys.append(key + u'\\' + QString::fromWCharArray(name.data()));
        std::ranges::sort(subkeys, {}, ospath::key);
        return subkeys;
    }

private:
    QProcessEnvironment variables_ = QProcessEnvironment::systemEnvironment();
};

} // namespace

std::unique_ptr<Machine> openLiveMachine() {
    // An empty card reader on PATH, or a damaged nvml.dll, must not raise one of Windows' error boxes.
    SetErrorMode(GetErrorMode() | SEM_FAILCRITICALERRORS);
    followStoredVariables(LiveMachine());
    return std::make_unique<LiveMachine>();
}

} // namespace envscope
