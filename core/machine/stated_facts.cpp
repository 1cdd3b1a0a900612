#include "core/machine/stated_facts.h"

#include "core/base/input_error.h"
#include "core/model/names.h"

#include <QJsonArray>

namespace envscope::stated {
namespace {

Gpu readGpu(const QJsonValue& stated) {
    Gpu gpu{member(stated, "name", QJsonValue::String).toString(),
            member(stated, "compute_capability", QJsonValue::String).toString(),
            member(stated, "memory_mib", QJsonValue::Double).toInteger(),
            member(stated, "memory_used_mib", QJsonValue::Double).toInteger()};
    gpu.busId = member(stated, "pci_bus_id", QJsonValue::String).toString().toUpper();
    const QJsonArray processes = member(stated, "processes", QJsonValue::Array).toArray();
    for (const auto& item : processes) {
        const QJsonValue process = expect(item, QJsonValue::Object, "processes[]");
        gpu.processes.push_back({member(process, "pid", QJsonValue::Double).toInteger(),
                                 member(process, "name", QJsonValue::String).toString(),
                                 member(process, "memory_mib", QJsonValue::Double).toInteger()});
    }
    return gpu;
}

template <typename Enum>
Enum oneOf(std::initializer_list<Enum> values, const QString& word, const QString& name) {
    QStringList words;
    for (const Enum value : values) {
        if (nameOf(value) == word.trimmed().toLower())
            return value;
        words.append(nameOf(value));
    }
    throw InputError(
        Message::tr("\"%1\" must be one of %2.").arg(as::text(name), as::text(words.join(", "))));
}

Card readCard(const QJsonValue& stated) {
    using enum CardState;
    const auto text = [&](const char* name) { return member(stated, name, QJsonValue::String).toString(); };
    Card card{.vendor = oneOf({Vendor::Nvidia, Vendor::Amd, Vendor::Intel}, text("vendor"), "vendor"),
              .name = text("name"),
              .driver = text("driver"),
              .problem = member(stated, "problem", QJsonValue::Double).toInt(),
              .target = text("target").toLower(),
              .memoryMib = member(stated, "memory_mib", QJsonValue::Double).toInteger()};
    if (!text("state").isEmpty())
        card.state = oneOf({Working, NoDriver, Disabled, Stopped, Absent}, text("state"), "state");
    return card;
}

} // namespace

QJsonValue expect(const QJsonValue& value, QJsonValue::Type type, const QString& name) {
    static const QMap<QJsonValue::Type, const char*> typeNames{{QJsonValue::Object, "an object"},
                                                               {QJsonValue::Array, "a list"},
                                                               {QJsonValue::String, "a string"},
                                                               {QJsonValue::Double, "a number"},
                                                               {QJsonValue::Bool, "true or false"}};
    if (!value.isUndefined() && !value.isNull() && value.type() != type)
        throw InputError(Message::tr("\"%1\" must be %2.").arg(as::text(name), as::text(typeNames[type])));
    return value;
}

QJsonValue member(const QJsonValue& object, const QString& name, QJsonValue::Type type) {
    return expect(object.toObject().value(name), type, name);
}

NvmlAnswer readNvidia(const QJsonValue& nvidia) {
    NvidiaDriver driver{.version = member(nvidia, "driver", QJsonValue::String).toString(), .source = "nvml"};
    const QJsonArray gpus = member(nvidia, "gpus", QJsonValue::Array).toArray();
    for (const auto& item : gpus)
        driver.gpus.push_back(readGpu(expect(item, QJsonValue::Object, "gpus[]")));
    NvmlAnswer answer{.error = member(nvidia, "error", QJsonValue::Double).toInt()};
    if (!driver.version.isEmpty() || !driver.gpus.empty())
        answer.driver = driver;
    return answer;
}

std::vector<Card> readCards(const QJsonValue& facts) {
    std::vector<Card> cards;
    const QJsonArray items = member(facts, "cards", QJsonValue::Array).toArray();
    for (const auto& item : items)
        cards.push_back(readCard(expect(item, QJsonValue::Object, "cards[]")));
    return cards;
}

Hardware readHardware(const QJsonValue& facts) {
    Hardware hardware{member(facts, "memory_mib", QJsonValue::Double).toInteger()};
    if (const QJsonValue avx = member(member(facts, "cpu", QJsonValue::Object), "avx", QJsonValue::Bool);
        avx.isBool())
        hardware.hasAvx = avx.toBool();
    return hardware;
}

} // namespace envscope::stated
