#pragma once

#include "core/machine/machine.h"

/// Reads the values of a machine folder's machine.json. Each throws InputError for one that is wrong.
namespace envscope::stated {

/// The value, which may also be absent.
QJsonValue expect(const QJsonValue& value, QJsonValue::Type type, const QString& name);
QJsonValue member(const QJsonValue& object, const QString& name, QJsonValue::Type type);

NvmlAnswer readNvidia(const QJsonValue& nvidia);
std::vector<Card> readCards(const QJsonValue& facts);
Hardware readHardware(const QJsonValue& facts);

} // namespace envscope::stated
