#pragma once

#include "core/model/scan.h"
#include "core/report/json_piece.h"

#include <QJsonArray>

/// A saved scan's messages are plain text. This list beside them says how each was put together, so that they
/// can be shown in another language.
namespace envscope {

QJsonArray sentencesOf(const Scan& scan);
/// By their text as it was saved. One that is damaged or too large is left out, and so stays as it is.
QHash<QString, Message> readSentences(const JsonPiece& list);

} // namespace envscope
