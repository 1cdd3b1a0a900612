#pragma once

#include "core/model/answer.h"

#include <QJsonDocument>

#include <functional>

namespace envscope {

/// Takes the next part of a file, which is whole UTF-8.
using ByteSink = std::function<void(const QByteArray&)>;

/// Indented while a person could still read it. Beyond that, indenting only triples the size.
QJsonDocument::JsonFormat layoutFor(const Scan& scan);

/// Holds the JSON of only one import or finding at a time. The fields are public; docs/json.md describes
/// them.
void writeJson(const Scan& scan, QJsonDocument::JsonFormat layout, const ByteSink& sink);
void writeJson(const Answer& answer, QJsonDocument::JsonFormat layout, const ByteSink& sink);
void writeJson(const Check& check, QJsonDocument::JsonFormat layout, const ByteSink& sink);

} // namespace envscope
