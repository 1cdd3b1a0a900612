#include "core/base/input_error.h"
#include "core/base/ospath.h"
#include "core/machine/linux_machine.h"
#include "core/machine/machine.h"
#include "core/machine/stated_facts.h"

#include <QDir>
#include <QMap>

#include <algorithm>

namespace envscope {
namespace {

using namespace stated;

/// Accepts the long hive names that Registry Editor copies.
QString shortKey(const QString& key) {
    QStringList parts = key.split(u'\\', Qt::SkipEmptyParts);
    if (!parts.isEmpty())
        parts[0] =
            parts[0].toUpper().replace("HKEY_LOCAL_MACHINE", "HKLM").replace("HKEY_CURRENT_USER", "HKCU");
    return parts.join(u'\\');
}

class FolderMachine final : public Machine {
public:
    FolderMachine(const FileSystem& files, std::vector<Drive> drives, const QJsonObject& facts,
                  const QString& folder)
        : Machine(files, std::move(drives)), label_(member(facts, "label", QJsonValue::String).toString()),
          osBuild_(member(member(facts, "os", QJsonValue::Object), "build", QJsonValue::Double).toInt()),
          nvidia_(readNvidia(member(facts, "nvidia", QJsonValue::Object))), cards_(readCards(facts)),
          hardware_(readHardware(facts)), folder_(QDir::fromNativeSeparators(folder)) {
        if (label_.isEmpty())
            label_ = folder;
        readRegistry(member(facts, "registry", QJsonValue::Object).toObject());
        readVariables(member(facts, "environment", QJsonValue::Object).toObject());
    }

    QString label() const override { return label_; }
    QString folder() const override { return folder_; }
    int osBuild() const override { return osBuild_; }
    QString variable(const QString& name) const override { return variables_.value(keyOf(name)); }
    QStringList variableNames() const override { return variables_.keys(); }
    NvmlAnswer askNvml() const override { return nvidia_; }
    std::vector<Card> statedCards() const override { return cards_; }
    Hardware hardware() const override { return hardware_; }

    QVariantMap registryValues(const QString& key) const override {
        return registry_.value(ospath::key(key)).values;
    }

    QStringList registrySubkeys(const QString& key) const override {
        const QString prefix = ospath::key(key) + u'\\';
        QStringList subkeys;
        for (auto it = registry_.lowerBound(prefix); it != registry_.end() && it.key().startsWith(prefix);
             ++it)
            subkeys.append(key + u'\\' + it->path.mid(prefix.size()).section(u'\\', 0, 0));
        return ospath::unique(subkeys);
    }

private:
    struct Key {
        QString path;
        QVariantMap values;
    };

    QString keyOf(const QString& variable) const { return os().isLinux() ? variable : variable.toUpper(); }

    void readRegistry(const QJsonObject& keys) {
        for (auto item = keys.begin(); item != keys.end(); ++item) {
            Key& key = registry_[ospath::key(shortKey(item.key()))];
            key.path = shortKey(item.key());
            const QJsonObject values = expect(item.value(), QJsonValue::Object, item.key()).toObject();
            for (auto value = values.begin(); value != values.end(); ++value)
                key.values.insert(value.key().toLower(), value.value().toVariant());
        }
    }

    void readVariables(const QJsonObject& stated) {
        for (auto item = stated.begin(); item != stated.end(); ++item)
            variables_.insert(keyOf(item.key()),
                              expect(item.value(), QJsonValue::String, item.key()).toString());

        if (os().isLinux()) {
            variables_.insert("PATH", variables_.value("PATH", "/usr/local/bin:/usr/bin"));
            variables_ = withLinuxDefaults(variables_);
            return;
        }
        const std::vector<std::pair<QString, QString>> defaults{
            {"SYSTEMDRIVE", "C:"},
            {"SYSTEMROOT", R"(%SystemDrive%\Windows)"},
            {"WINDIR", "%SystemRoot%"},
            {"PROGRAMFILES", R"(%SystemDrive%\Program Files)"},
            {"PROGRAMFILES(X86)", R"(%SystemDrive%\Program Files (x86))"},
            {"PROGRAMDATA", R"(%SystemDrive%\ProgramData)"},
            {"USERPROFILE", usualProfile()},
            {"APPDATA", R"(%USERPROFILE%\AppData\Roaming)"},
            {"LOCALAPPDATA", R"(%USERPROFILE%\AppData\Local)"},
            {"PATH", R"(%SystemRoot%\System32;%SystemRoot%)"}};
        for (const auto& [name, value] : defaults)
            variables_.insert(name, expand(variables_.value(name, value)));
        // Against a snapshot, so that values which name each other cannot grow without end.
        QMap<QString, QString> expanded;
        for (auto item = variables_.cbegin(); item != variables_.cend(); ++item)
            expanded.insert(item.key(), expand(item.value()));
        variables_ = expanded;
    }

    QString usualProfile() const {
        if (variables_.contains("USERPROFILE"))
            return {};
        QStringList profiles = disk().folders(R"(C:\Users)");
        profiles.removeIf([](const QString& path) {
            return ospath::matchesAny(ospath::name(path), {u"Public", u"Default*", u"All Users"});
        });
        if (profiles.size() > 1)
            notices().add(R"(C:\Users)",
                          Message::tr("It holds several profiles. Set USERPROFILE in machine.json "
                                      "to say whose settings apply."));
        return profiles.size() == 1 ? profiles.first() : QString();
    }

    QString label_;
    int osBuild_;
    NvmlAnswer nvidia_;
    std::vector<Card> cards_;
    Hardware hardware_;
    QString folder_;
    QMap<QString, Key> registry_;
    QMap<QString, QString> variables_;
};

QJsonObject readFacts(const FileSystem& files, const QString& path) {
    const IoResult<MappedFile> file = files.map(path);
    if (!file.value)
        throw InputError(file.error.describe());
    if (file.value->bytes.size() > Disk::maxTextBytes)
        throw InputError(Message::tr("It is over %1 MB.").arg(Disk::maxTextBytes >> 20));
    return parseJsonObject(decodeText(file.value->bytes));
}

} // namespace

std::unique_ptr<Machine> openMachineFolder(const QString& folder, const FileSystem& files) {
    const QString root = QDir(folder).absolutePath();
    const QString shown = QDir::toNativeSeparators(root);
    const IoResult<Listing> listing = files.list(root);
    if (!listing.value)
        throw InputError(
            Message::tr("%1 is not a machine folder. %2").arg(as::path(shown), listing.error.describe()));

    std::vector<Drive> drives;
    QString factsPath;
    for (const DirEntry& entry : listing.value->entries) {
        const QString path = root + u'/' + entry.name;
        if (ospath::same(entry.name, u"machine.json"))
            factsPath = path;
        else if (entry.name.size() == 1 && entry.name[0].isLetter() &&
                 files.lookup(root, entry.name).value.value_or(DirEntry{}).isFolder)
            drives.push_back({entry.name[0].toUpper(), path});
    }
    if (drives.empty() && files.lookup(root, "rootfs").value.value_or(DirEntry{}).isFolder)
        drives.push_back(Drive::posixRoot(root + "/rootfs"));
    if (drives.empty())
        throw InputError(
            Message::tr("%1 is not a machine folder. It has no drive folder, such as C, and no rootfs.")
                .arg(as::path(shown)));
    std::ranges::sort(drives, {}, &Drive::letter);

    try {
        QJsonObject facts;
        if (!factsPath.isEmpty())
            facts = readFacts(files, factsPath);
        return std::make_unique<FolderMachine>(files, std::move(drives), facts, shown);
    } catch (const InputError& error) {
        throw InputError(errorIn(QDir::toNativeSeparators(factsPath), error.message()));
    }
}

} // namespace envscope
