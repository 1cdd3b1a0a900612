#pragma once

#include "core/report/document.h"
#include "core/report/redaction.h"

namespace envscope {

enum class Format { Html, Pdf, Markdown, Json };
enum class Paper { A4, Letter };

/// By the file's extension. Throws InputError.
Format formatOf(const QString& file);
QString suffixOf(Format format);
/// Letter where that is the custom.
Paper localPaper();

/// The scan less its other environments, and all that tells of them.
Scan limitedTo(Scan scan, const QString& environment);

/// The file's content, for any format but PDF, which needs fonts and so is the window program's to make.
/// `shared` comes from `redacted`. Throws InputError.
QByteArray reportBytes(const Scan& shared, Format format, bool isWholeMarkdown = false);

/// An earlier file stays whole unless all of the new one is written. Throws InputError, naming file and
/// cause.
void saveWhole(const QString& localFile, const QByteArray& bytes);
/// The same for what `reportBytes` gives, without holding a saved scan in memory.
void saveReport(const QString& localFile, const Scan& shared, Format format, bool isWholeMarkdown);

} // namespace envscope
