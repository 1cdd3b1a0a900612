#include "core/inventory/manifest.h"

#include "core/base/message.h"
#include "core/base/ospath.h"

#include <QJsonArray>
#include <QSet>
#include <QStringTokenizer>

#include <QRegularExpression>
#include <algorithm>

namespace envscope {
namespace {

constexpr auto hashEncoding = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;
constexpr QStringView hashPrefix = u"sha256=";

/// Writes conda's list in RECORD's form, so that one reader serves both.
QString asRecord(const QJsonObject& entry) {
    QString text;
    QSet<QString> listed;
    const QJsonArray paths = entry["paths_data"].toObject().value("paths").toArray();
    for (const auto& item : paths) {
        const QJsonObject file = item.toObject();
        // conda rewrites its prefix into some files, which changes what the package recorded.
        const bool isRewritten = file.contains(u"prefix_placeholder");
        const QString hex =
            file["sha256_in_prefix"].toString(isRewritten ? QString() : file["sha256"].toString());
        const QString hash = QString::fromLatin1(QByteArray::fromHex(hex.toLatin1()).toBase64(hashEncoding));
        const qint64 size = isRewritten ? -1 : file["size_in_bytes"].toInteger(-1);
        listed.insert(file["_path"].toString());
        text += u'"' + file["_path"].toString() + "\"," + hashPrefix.toString() + hash + u',' +
                QString::number(size) + u'\n';
    }
    const QJsonArray files = entry["files"].toArray();
    for (const auto& file : files) {
        if (!listed.contains(file.toString()))
            text += u'"' + file.toString() + "\",,\n";
    }
    return text;
}

QStringView unquoted(QStringView field) {
    field = field.trimmed();
    return field.size() >= 2 && field.startsWith(u'"') && field.endsWith(u'"') ? field.mid(1).chopped(1)
                                                                               : field;
}

} // namespace

Manifest::Manifest(const Disk& disk, const Package& package) : package_(&package) {
    if (package.isConda) {
        base_ = ospath::parent(ospath::parent(package.metadata));
        const QJsonObject entry = disk.readJson(package.metadata).value_or(QJsonObject());
        channel_ = entry["channel"].toString();
        text_ = asRecord(entry);
        readRows(disk, package.metadata);
    } else {
        base_ = ospath::parent(package.metadata);
        const QString record = ospath::child(package.metadata, "RECORD");
        text_ = disk.readText(record).value_or(QString());
        readRows(disk, record);
    }
}

void Manifest::readRows(const Disk& disk, const QString& source) {
    int lineNumber = 0;
    int firstBadLine = 0;
    for (const QStringView line : QStringTokenizer(text_, u'\n')) {
        ++lineNumber;
        // Only the path can hold a comma, and it is then in quotes.
        const qsizetype first = line.indexOf(u',', line.startsWith(u'"') ? line.indexOf(u"\",") + 1 : 0);
        const qsizetype last = line.indexOf(u',', first + 1);
        if (first > 0 && last > 0 && !line.mid(last + 1).contains(u','))
            rows_.push_back(
                {unquoted(line.left(first)), line.mid(first + 1, last - first - 1), line.mid(last + 1)});
        else if (firstBadLine == 0 && !line.trimmed().isEmpty())
            firstBadLine = lineNumber;
    }
    if (firstBadLine != 0)
        disk.notices().add(source,
                           Message::tr("Line %1 is not of the form path,hash,size.").arg(firstBadLine));
    isComplete_ = firstBadLine == 0 && !rows_.empty();
}

std::vector<RecordedFile> Manifest::endingIn(QStringView suffix) const {
    std::vector<RecordedFile> files;
    const QChar lastLetter = suffix.isEmpty() ? QChar() : suffix.back().toLower();
    for (const Row& row : rows_) {
        // The last letter alone rules out nearly every row, at a fraction of the cost.
        if (row.path.isEmpty() || row.path.back().toLower() != lastLetter ||
            !row.path.endsWith(suffix, Qt::CaseInsensitive))
            continue;
        bool hasSize = false;
        const qint64 size = unquoted(row.size).toLongLong(&hasSize);
        const QStringView hash = unquoted(row.hash);
        files.push_back({package_, ospath::join(base_, row.path.toString()), hasSize ? size : -1,
                         hash.startsWith(hashPrefix)
                             ? QByteArray::fromBase64(hash.mid(hashPrefix.size()).toLatin1(), hashEncoding)
                             : QByteArray()});
    }
    return files;
}

QStringList Manifest::paths() const {
    QStringList paths;
    for (const Row& row : rows_)
        paths.append(ospath::join(base_, row.path.toString().replace(R"("")", R"(")")));
    return paths;
}

QStringList Manifest::modulesIn(const QString& site) const {
    static const QRegularExpression code(R"(^([^\W\d]\w*)(?:/.*|\.[\w-]+)?\.(?:py|pyd|so)$)");
    // conda lists its files from the environment's folder, and pip from site-packages.
    const QString lead = ospath::same(site, base_)
                             ? QString()
                             : QString(site.mid(base_.size() + 1).replace(u'\\', u'/') + u'/');
    QStringList modules;
    QString latest;
    for (const Row& row : rows_) {
        if (!row.path.startsWith(lead, Qt::CaseInsensitive) ||
            (!latest.isEmpty() && row.path.startsWith(latest)))
            continue;
        if (const auto match = code.match(row.path.mid(lead.size()).toString()); match.hasMatch()) {
            modules.append(match.captured(1));
            latest = lead + modules.last() + u'/';
        }
    }
    modules.removeDuplicates();
    return modules;
}

QString Manifest::longestPath() const {
    const auto longest = std::ranges::max_element(rows_, {}, [](const Row& row) { return row.path.size(); });
    return longest == rows_.end() ? QString() : ospath::join(base_, longest->path.toString());
}

std::vector<RecordedFile> Manifest::nativeFiles() const {
    if (ospath::isPosix(base_))
        return endingIn(u".so");
    std::vector<RecordedFile> files = endingIn(u".dll");
    for (RecordedFile& module : endingIn(u".pyd"))
        files.push_back(std::move(module));
    return files;
}

} // namespace envscope
