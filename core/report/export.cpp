#include "core/report/export.h"

#include "core/base/input_error.h"
#include "core/base/ospath.h"
#include "core/report/json_report.h"
#include "core/report/saved_scan.h"
#include "core/report/scan_document.h"

#include <QDir>
#include <QLocale>
#include <QSaveFile>

namespace envscope {
namespace {

/// A file that could not be opened again is not worth writing.
void writeSavedScan(const Scan& shared, const ByteSink& sink) {
    checkCounts(shared);
    qint64 size = 0;
    writeJson(shared, QJsonDocument::Compact, [&](const QByteArray& bytes) {
        size += bytes.size();
        if (size > maxSavedScanBytes)
            throw InputError(
                Message::tr("The scan would be over %1 MB, and so could not be opened. Save one environment.")
                    .arg(maxSavedScanBytes >> 20));
        sink(bytes);
    });
}

void save(const QString& localFile, const std::function<void(const ByteSink&)>& write) {
    QSaveFile output(localFile);
    const auto check = [&](bool succeeded) {
        if (!succeeded)
            throw InputError(
                Message::tr("%1 was not saved: %2")
                    .arg(as::path(QDir::toNativeSeparators(localFile)), as::text(output.errorString())));
    };
    check(output.open(QIODevice::WriteOnly));
    write([&](const QByteArray& bytes) { check(output.write(bytes) == bytes.size()); });
    check(output.flush() && output.commit());
}

} // namespace

Format formatOf(const QString& file) {
    for (const Format format : {Format::Html, Format::Pdf, Format::Markdown, Format::Json}) {
        if (file.endsWith(suffixOf(format), Qt::CaseInsensitive))
            return format;
    }
    throw InputError(Message::tr("%1 must end in .html, .pdf, .md or .json.")
                         .arg(as::path(QDir::toNativeSeparators(file))));
}

QString suffixOf(Format format) {
    switch (format) {
    case Format::Html: return ".html";
    case Format::Pdf: return ".pdf";
    case Format::Markdown: return ".md";
    case Format::Json: break;
    }
    return ".json";
}

Paper localPaper() {
    const QList<QLocale::Territory> letter{QLocale::UnitedStates, QLocale::Canada,   QLocale::Mexico,
                                           QLocale::Philippines,  QLocale::Colombia, QLocale::Chile};
    return letter.contains(QLocale().territory()) ? Paper::Letter : Paper::A4;
}

Scan limitedTo(Scan scan, const QString& environment) {
    const auto kept = std::ranges::find(scan.environments, environment,
                                        [](const EnvironmentReport& each) { return each.environment.path; });
    if (kept == scan.environments.end())
        throw InputError(Message::tr("The scan has no environment %1.").arg(as::path(environment)));
    const EnvironmentReport& report = *kept;
    const auto isOthers = [&](const auto& item) {
        return !ospath::isInside(item.path, environment) &&
               !ospath::isInside(item.path, report.environment.base) &&
               std::ranges::any_of(scan.environments, [&](const EnvironmentReport& other) {
                   return other.environment.kind != EnvironmentKind::System &&
                          ospath::isInside(item.path, other.environment.path);
               });
    };
    std::erase_if(scan.inventory.cudnn, isOthers);
    std::erase_if(scan.inventory.msvcRuntimes, isOthers);
    std::erase_if(scan.notices, isOthers);
    scan.story.fixesTried.removeIf([&](const QString& line) {
        return std::ranges::any_of(scan.environments, [&](const EnvironmentReport& other) {
            return &other != &report && line.endsWith("  " + other.environment.path);
        });
    });
    scan.search.reset();
    scan.environments = {report};
    return scan;
}

QByteArray reportBytes(const Scan& shared, Format format, bool isWholeMarkdown) {
    if (format == Format::Html)
        return toHtml(wholeReport(shared)).toUtf8();
    if (format == Format::Markdown)
        return toMarkdown(isWholeMarkdown ? wholeReport(shared) : shortReport(shared)).toUtf8();
    QByteArray json;
    writeSavedScan(shared, [&](const QByteArray& bytes) { json += bytes; });
    return json;
}

void saveWhole(const QString& localFile, const QByteArray& bytes) {
    save(localFile, [&](const ByteSink& sink) { sink(bytes); });
}

void saveReport(const QString& localFile, const Scan& shared, Format format, bool isWholeMarkdown) {
    if (format == Format::Json)
        save(localFile, [&](const ByteSink& sink) { writeSavedScan(shared, sink); });
    else
        saveWhole(localFile, reportBytes(shared, format, isWholeMarkdown));
}

} // namespace envscope
