#include "core/repair/packages/exchange.h"

#include "core/base/input_error.h"
#include "core/knowledge/tables.h"
#include "core/machine/disk.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace envscope {
namespace {

/// Larger files are not edited by hand, and hashing 5 GB of them would take longer than the fix.
constexpr qint64 maxHashedBytes = qint64{1} << 20;
/// How long a manager may go on writing after the last sign of life.
constexpr qint64 graceMs = 700;

qint64 timeOf(const QString& file) {
    return QFileInfo(file).lastModified().toMSecsSinceEpoch();
}

QByteArray hashOf(const QString& path) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (QFile file(path); file.open(QIODevice::ReadOnly))
        hash.addData(&file);
    return hash.result();
}

bool isSameFile(const QString& one, const QString& other) {
    const Stamp first = Stamp::of(one, {});
    const Stamp second = Stamp::of(other, {});
    return first.size == second.size && first.hash == second.hash &&
           (!first.hash.isEmpty() || first.time == second.time);
}

bool matches(const Stamp& stamp, Store::Match match, qint64 lastAlive) {
    const Stamp now = Stamp::of(stamp.path, stamp.path);
    if (stamp.size < 0)
        return now.time <= lastAlive + graceMs;
    const bool needsTime = match == Store::Match::Exact || stamp.hash.isEmpty();
    return now.size == stamp.size && now.hash == stamp.hash && (!needsTime || now.time == stamp.time);
}

QJsonObject toJson(const Swap& swap) {
    QJsonArray arriving;
    for (const Stamp& stamp : swap.arriving)
        arriving.append(
            QJsonArray{stamp.path, stamp.size, stamp.time, QString::fromLatin1(stamp.hash.toHex())});
    return {
        {"name", swap.name}, {"leaving", QJsonArray::fromStringList(swap.leaving)}, {"arriving", arriving}};
}

Swap swapFrom(const QJsonValue& object) {
    Swap swap{object["name"].toString(), toStrings(object["leaving"])};
    const QJsonArray arriving = object["arriving"].toArray();
    for (const QJsonValue row : arriving)
        swap.arriving.push_back({row[0].toString(), row[1].toInteger(), row[2].toInteger(),
                                 QByteArray::fromHex(row[3].toString().toLatin1())});
    return swap;
}

/// Tells the fix's files from the originals and from later work, for a whole exchange: one package's new file
/// may lie where another's old one did.
class Sorter {
public:
    enum class Whose { Absent, Original, Fixes, Later };

    Sorter(const Exchange& exchange, QString keptFolder, Store::Match match, qint64 lastAlive)
        : leaving_(tree::keysOf(exchange.leaving())), keptFolder_(std::move(keptFolder)), match_(match),
          lastAlive_(lastAlive) {
        for (const Swap& swap : exchange.swaps) {
            for (const Stamp& stamp : swap.arriving)
                stamps_.insert(tree::keyOf(stamp.path), stamp);
        }
    }

    Whose whose(const QString& path) const {
        if (!tree::isFile(path))
            return Whose::Absent;
        const QString key = tree::keyOf(path);
        const QString kept = tree::mirrored(keptFolder_, path);
        const bool isKept = tree::isFile(kept);
        if (leaving_.contains(key) && !isKept)
            return Whose::Original;
        const auto stamp = stamps_.constFind(key);
        const bool isFixes = tree::isBytecode(path) ||
                             (stamp != stamps_.cend() && matches(*stamp, match_, lastAlive_)) ||
                             (isKept && isSameFile(path, kept));
        return isFixes ? Whose::Fixes : Whose::Later;
    }

private:
    QSet<QString> leaving_;
    QHash<QString, Stamp> stamps_;
    QString keptFolder_;
    Store::Match match_;
    qint64 lastAlive_;
};

} // namespace

Stamp Stamp::of(const QString& source, const QString& path) {
    if (const QString target = localFileSystem().linkTarget(source); !target.isEmpty())
        return {path, 0, 0, QCryptographicHash::hash(target.toUtf8(), QCryptographicHash::Sha256)};
    const QFileInfo info(source);
    Stamp stamp{path, info.size(), info.lastModified().toMSecsSinceEpoch()};
    if (stamp.size <= maxHashedBytes)
        stamp.hash = hashOf(source);
    return stamp;
}

QStringList Swap::arrivingPaths() const {
    QStringList paths;
    std::ranges::transform(arriving, std::back_inserter(paths), &Stamp::path);
    return paths;
}

QStringList Exchange::leaving() const {
    QStringList paths;
    for (const Swap& swap : swaps)
        paths += swap.leaving;
    return paths;
}

QStringList Exchange::arriving() const {
    QStringList paths;
    for (const Swap& swap : swaps)
        paths += swap.arrivingPaths();
    return paths;
}

QString Store::kept(const QString& path) const {
    return tree::mirrored(folder_ + "/kept", path);
}

void Store::record(const Exchange& exchange) const {
    QJsonArray swaps;
    for (const Swap& swap : exchange.swaps)
        swaps.append(toJson(swap));
    const QJsonObject object{{"packages", swaps}, {"fixed", QJsonArray::fromStringList(exchange.fixed)}};
    toolbox_.makeFolder(folder_);
    toolbox_.write(folder_ + "/files.json", QJsonDocument(object).toJson(QJsonDocument::Compact));
}

std::optional<Exchange> Store::recorded() const {
    QFile file(folder_ + "/files.json");
    if (!file.exists())
        return std::nullopt;
    try {
        if (!file.open(QIODevice::ReadOnly))
            throw InputError(Message::verbatim(file.errorString()));
        const QJsonObject object = parseJsonObject(decodeText(file.readAll()));
        Exchange exchange{.fixed = toStrings(object["fixed"])};
        const QJsonArray swaps = object["packages"].toArray();
        for (const QJsonValue swap : swaps)
            exchange.swaps.push_back(swapFrom(swap));
        return exchange;
    } catch (const InputError& error) {
        throw InputError(errorIn(QDir::toNativeSeparators(file.fileName()), error.message()));
    }
}

void Store::noteAlive() const {
    toolbox_.write(folder_ + "/alive", {});
}

void Store::setAside(const Exchange& exchange) const {
    std::vector<tree::Transfer> files;
    for (const QString& path : exchange.leaving())
        files.push_back({path, kept(path)});
    tree::move(toolbox_, files, exchange.fixed);
}

void Store::link(const Exchange& exchange) const {
    for (const QString& path : exchange.leaving()) {
        toolbox_.makeFolder(tree::folderOf(kept(path)));
        // conda rewrites its records in place, which would reach the kept ones through a link.
        if (tree::folderOf(path).endsWith(u"/conda-meta") || !toolbox_.link(path, kept(path)))
            toolbox_.copy(path, kept(path));
    }
}

Reversal Store::reversalOf(const Exchange& exchange, Match match) const {
    using Whose = Sorter::Whose;
    const Sorter sorter(exchange, folder_ + "/kept", match, timeOf(folder_ + "/alive"));
    Reversal reversal{.fixed = exchange.fixed};
    for (const Swap& swap : exchange.swaps) {
        QStringList discarded;
        QStringList paths = swap.arrivingPaths() + swap.leaving;
        paths.removeDuplicates();
        for (const QString& path : std::as_const(paths)) {
            const Whose whose = sorter.whose(path);
            if (whose == Whose::Later)
                reversal.changedSince.insert(swap.name, path);
            // One that is absent takes along the empty folders that were made for it.
            if (whose != Whose::Original && (whose != Whose::Absent || !tree::exists(path)))
                discarded.append(path);
        }
        if (reversal.changedSince.contains(swap.name))
            continue;
        reversal.discarded += discarded;
        for (const QString& path : swap.leaving) {
            if (tree::isFile(kept(path)))
                reversal.restored.push_back({kept(path), path});
        }
    }
    for (const QString& path : tree::bytecodeOf(reversal.discarded)) {
        if (sorter.whose(path) != Whose::Original)
            reversal.discarded.append(path);
    }
    return reversal;
}

void Store::make(const Reversal& reversal) const {
    const QString bin = folder_ + "/discarded";
    toolbox_.remove(bin);
    std::vector<tree::Transfer> discarded;
    for (const QString& path : reversal.discarded)
        discarded.push_back({path, tree::mirrored(bin, path)});
    tree::move(toolbox_, discarded, reversal.fixed);
    tree::move(toolbox_, reversal.restored, {});
}

qint64 Store::keptBytes() const {
    return tree::sizeOf(tree::filesBelow(folder_ + "/kept") + tree::filesBelow(folder_ + "/discarded"));
}

void Store::remove() const {
    toolbox_.remove(folder_ + "/files.json");
    try {
        toolbox_.remove(folder_);
    } catch (const InputError&) {
        // Windows deletes no DLL that a Python has loaded. The history shows what is left, and can free it.
        return;
    }
    // Inside an environment, nothing of EnvScope's stays behind.
    QDir().rmdir(tree::folderOf(folder_));
}

} // namespace envscope
