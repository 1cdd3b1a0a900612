#include "core/inventory/windows_cards.h"

#include "core/base/ospath.h"

#include <QVersionNumber>

#include <algorithm>

namespace envscope {
namespace {

const QString devicesKey = R"(HKLM\SYSTEM\CurrentControlSet\Enum)";
const QString classesKey = R"(HKLM\SYSTEM\CurrentControlSet\Control\Class)";
const QString displayClass = "{4d36e968-e325-11ce-bfc1-08002be10318}";

/// From a hardware id, or from a maker's or a card's name.
std::optional<Vendor> vendorIn(const QString& text) {
    if (ospath::matchesAny(text, {u"VEN_10DE*", u"NVIDIA*"}))
        return Vendor::Nvidia;
    if (ospath::matchesAny(text, {u"VEN_1002*", u"AMD*", u"Advanced Micro*", u"ATI *", u"Radeon*"}))
        return Vendor::Amd;
    if (ospath::matchesAny(text, {u"VEN_8086*", u"Intel*"}))
        return Vendor::Intel;
    return std::nullopt;
}

/// Windows' 32.0.15.6094 is NVIDIA's 560.94.
QString nvidiaVersionOf(const QString& windowsVersion) {
    const QVersionNumber version = QVersionNumber::fromString(windowsVersion);
    if (version.segmentCount() != 4)
        return {};
    return QString("%1%2")
        .arg(version.segmentAt(2))
        .arg(version.segmentAt(3), 4, 10, QChar(u'0'))
        .right(5)
        .insert(3, u'.');
}

/// Nothing if the driver is not a maker's own, like Microsoft's basic one.
std::optional<Card> cardOfDriver(const QVariantMap& driver) {
    const QString name = driver["driverdesc"].toString();
    const std::optional<Vendor> vendor = vendorIn(driver.value("providername", name).toString());
    if (!vendor)
        return std::nullopt;
    const QString version = driver["driverversion"].toString();
    return Card{.vendor = *vendor,
                .name = name,
                .driver = vendor == Vendor::Nvidia ? nvidiaVersionOf(version) : version,
                .memoryMib = driver["hardwareinformation.qwmemorysize"].toLongLong() >> 20};
}

/// The same makers have sound devices and chipsets. A card with no driver has no class yet.
bool isDisplay(const QVariantMap& device) {
    return ospath::same(device["classguid"].toString(), displayClass) ||
           device["compatibleids"].toStringList().join(u' ').contains(u"CC_03", Qt::CaseInsensitive);
}

void applyStatus(const DeviceStatus& status, Card& card) {
    // Device Manager's codes.
    enum Problem : quint8 {
        None = 0,
        NotConfigured = 1,
        Disabled = 22,
        NoDriver = 28,
        DisabledInFirmware = 29,
        Phantom = 45
    };
    card.problem = status.problem;
    switch (status.isPresent ? status.problem : Phantom) {
    case None: break;
    case NotConfigured:
    case NoDriver: card.state = CardState::NoDriver; break;
    case Disabled:
    case DisabledInFirmware: card.state = CardState::Disabled; break;
    case Phantom: card.state = CardState::Absent; break;
    default: card.state = CardState::Stopped;
    }
}

Card cardOfDevice(const Machine& machine, Vendor vendor, const QVariantMap& device) {
    const QString driver = device["driver"].toString();
    const std::optional<Card> driven =
        driver.isEmpty() ? std::nullopt : cardOfDriver(machine.registryValues(classesKey + u'\\' + driver));
    return driven.value_or(Card{.vendor = vendor, .state = CardState::NoDriver});
}

/// For a registry that lists no instances of devices, as a machine folder's often does.
std::vector<Card> cardsOfDrivers(const Machine& machine, const QStringList& models) {
    std::vector<Card> cards;
    for (const QString& key : machine.registrySubkeys(classesKey + u'\\' + displayClass)) {
        if (const std::optional<Card> card = cardOfDriver(machine.registryValues(key)))
            cards.push_back(*card);
    }
    const bool hasBareModel = std::ranges::any_of(models, [&](const QString& model) {
        return vendorIn(ospath::name(model)) == Vendor::Nvidia && machine.registrySubkeys(model).isEmpty();
    });
    if (hasBareModel && std::ranges::find(cards, Vendor::Nvidia, &Card::vendor) == cards.end())
        cards.push_back({.state = CardState::NoDriver});
    return cards;
}

} // namespace

std::vector<Card> findWindowsCards(const Machine& machine) {
    constexpr int disabledFlag = 1;
    constexpr int disabledCode = 22;
    const QStringList models = machine.registrySubkeys(devicesKey + R"(\PCI)");
    std::vector<Card> cards;
    QStringList instances;
    QList<DeviceStatus> recorded;
    for (const QString& model : models) {
        const std::optional<Vendor> vendor = vendorIn(ospath::name(model));
        for (const QString& key : vendor ? machine.registrySubkeys(model) : QStringList()) {
            const QVariantMap device = machine.registryValues(key);
            if (!vendor || !isDisplay(device))
                continue;
            cards.push_back(cardOfDevice(machine, *vendor, device));
            instances.append(key.mid(devicesKey.size() + 1));
            recorded.append(DeviceStatus{
                .problem = (device["configflags"].toInt() & disabledFlag) != 0 ? disabledCode : 0});
        }
    }
    if (cards.empty())
        return cardsOfDrivers(machine, models);
    const QMap<QString, DeviceStatus> statuses = machine.askDevices(instances);
    for (qsizetype index = 0; index < instances.size(); ++index)
        applyStatus(statuses.value(instances[index], recorded[index]), cards[static_cast<size_t>(index)]);
    return cards;
}

} // namespace envscope
