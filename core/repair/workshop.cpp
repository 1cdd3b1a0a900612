#include "core/repair/workshop.h"

#include "core/base/input_error.h"
#include "core/base/ospath.h"

#include <QCryptographicHash>
#include <QDirIterator>

namespace envscope {
namespace {

/// What is half copied, or half deleted, has this ending, and so is never taken for the thing itself.
const QString partial = ".envscope-partial";

[[noreturn]] void failAsChanged(const QString& path) {
    throw InputError(leftAsItIs(as::path(path)));
}

/// The last name stays, since a fix concerns a link itself, and a venv's python works only by its link.
QString withRealFolder(const Disk& disk, const QString& path) {
    const QString folder = ospath::parent(path);
    if (folder.isEmpty())
        return path;
    QString real = disk.realPath(folder);
    if (real.isEmpty())
        real = withRealFolder(disk, folder);
    return ospath::child(real, ospath::name(path));
}

QByteArray fingerprintOf(const QString& localPath) {
    const QFileInfo info(localPath);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (info.isDir()) {
        QStringList rows;
        QDirIterator items(localPath, QDir::Files | QDir::Hidden | QDir::System,
                           QDirIterator::Subdirectories);
        while (items.hasNext()) {
            const QFileInfo item = items.nextFileInfo();
            rows.append(QDir(localPath).relativeFilePath(item.filePath()) + u'|' +
                        QString::number(item.size()));
        }
        rows.sort();
        hash.addData(rows.join(u'\n').toUtf8());
        return hash.result();
    }
    if (!info.exists())
        return {};
    QFile file(localPath);
    if (!info.isFile() || !file.open(QIODevice::ReadOnly) || !hash.addData(&file))
        throw InputError(
            Message::tr("%1 could not be read: %2")
                .arg(as::path(QDir::toNativeSeparators(localPath)), as::text(file.errorString())));
    return hash.result();
}

} // namespace

Message leftAsItIs(const Argument& what) {
    return Message::tr("%1 has changed in the meantime, so it was left as it is.").arg(what);
}

Workshop::Workshop(MachineOpener opener, const Toolbox& toolbox)
    : opener_(std::move(opener)), toolbox_(toolbox) {
    const std::unique_ptr<Machine> machine = open();
    root_ = machine->folder();
    localData_ = ospath::clean(machine->variable("LOCALAPPDATA"));
    drives_ = machine->disk().drives();
}

QString Workshop::ownFolder() const {
    if (!ospath::isAbsolute(localData_))
        throw InputError(
            Message::tr("LOCALAPPDATA is not set, so there is nowhere to keep what a fix changes."));
    return ospath::child(localData_, "EnvScope");
}

void Workshop::checkConfined(const QString& localPath, const QString& path) const {
    const QFileInfo info(localPath);
    if (isLive() || (!info.isSymbolicLink() && !info.isJunction()))
        return;
    const QFileInfo target = info.isJunction() ? QFileInfo(info.junctionTarget()) : info;
    if (!target.canonicalFilePath().startsWith(QFileInfo(root_).canonicalFilePath() + u'/'))
        throw InputError(
            Message::tr("%1 leads out of the machine folder, which a fix never leaves.").arg(as::path(path)));
}

QString Workshop::localPath(const QString& path) const {
    if (path == machineFacts && !isLive()) {
        const QString file =
            root_ + u'/' + QDir(root_).entryList({path}, QDir::Files | QDir::System).value(0, path);
        checkConfined(file, path);
        return file;
    }
    const QString clean = ospath::clean(path);
    Notices unheard;
    const Disk disk(localFileSystem(), drives_, unheard);
    if (disk.os().isLinux() && ospath::isPosix(clean)) {
        QString file = drives_.front().localRoot + withRealFolder(disk, clean);
        checkConfined(file, path);
        return file;
    }
    if (!ospath::isAbsolute(clean) || ospath::isUnc(clean) || clean.lastIndexOf(u':') != 1)
        throw InputError(
            Message::tr("%1 is not a path on one of this machine's drives.").arg(as::path(path)));

    QString reached = clean.left(3);
    const auto drive = disk.locate(reached).value;
    if (!drive)
        throw InputError(
            Message::tr("%1 is not a path on one of this machine's drives.").arg(as::path(path)));
    QString found = drive->localPaths.first();
    checkConfined(found, path);
    for (const QString& name : clean.mid(3).split(u'\\', Qt::SkipEmptyParts)) {
        reached = ospath::child(reached, name);
        if (const auto node = disk.locate(reached).value)
            found = node->localPaths.first();
        else
            found += u'/' + name;
        checkConfined(found, path);
    }
    return QDir::cleanPath(QDir::fromNativeSeparators(found));
}

bool Workshop::canReach(const QString& path) const {
    try {
        return !localPath(path).isEmpty();
    } catch (const InputError&) {
        return false;
    }
}

std::optional<QByteArray> Workshop::read(const QString& path) const {
    QFile file(localPath(path));
    if (!file.exists())
        return std::nullopt;
    if (file.size() > Disk::maxTextBytes)
        throw InputError(Message::tr("%1 is over %2 MB.").arg(as::path(path), Disk::maxTextBytes >> 20));
    if (!QFileInfo(file).isFile() || !file.open(QIODevice::ReadOnly))
        throw InputError(
            Message::tr("%1 could not be read: %2").arg(as::path(path), as::text(file.errorString())));
    return file.readAll();
}

QString Workshop::placeOfLink(const QString& path) const {
    return localPath(ospath::child(ospath::parent(path), "_")).chopped(1) + ospath::name(path);
}

std::optional<QByteArray> Workshop::readLink(const QString& path) const {
    const QString text = localFileSystem().linkTarget(placeOfLink(path));
    if (text.isEmpty())
        return std::nullopt;
    return text.toUtf8();
}

QByteArray Workshop::fingerprint(const QString& path) const {
    return fingerprintOf(localPath(path));
}

std::optional<QByteArray> Workshop::stateOf(const Step& step) const {
    if (step.kind == Step::Kind::Write)
        return read(step.target);
    if (step.kind == Step::Kind::Link)
        return readLink(step.target);
    if (!isLive())
        throw InputError(Message::tr("A machine folder has no registry to change."));
    const std::optional<StoredVariable> stored = toolbox_.variable(step.target, step.isMachineWide);
    if (!stored)
        return std::nullopt;
    return stored->value.toUtf8();
}

void Workshop::checkUnchanged(const Step& step) const {
    if (step.kind == Step::Kind::Move) {
        const QByteArray source = fingerprint(step.target);
        const QByteArray copy = fingerprint(step.store);
        if (!copy.isEmpty() && copy != step.fingerprint)
            failAsChanged(step.store);
        if (source != step.fingerprint && (!source.isEmpty() || copy.isEmpty()))
            failAsChanged(step.target);
    } else if (step.kind != Step::Kind::Run) {
        if (const auto state = stateOf(step); state != step.before && state != step.after)
            throw InputError(leftAsItIs(step.shownTarget()));
    }
}

bool Workshop::isMade(const Step& step) const {
    if (step.kind != Step::Kind::Move)
        return stateOf(step) == step.after;
    const QString source = localPath(step.target);
    return !QFileInfo::exists(source) && !QFileInfo::exists(source + partial) &&
           !QFileInfo::exists(localPath(step.store) + partial) && fingerprint(step.store) == step.fingerprint;
}

/// At every moment, one whole copy lies under one of the two names.
void Workshop::move(const Step& step) const {
    const QString from = localPath(step.target);
    const QString to = localPath(step.store);
    toolbox_.remove(from + partial);
    toolbox_.remove(to + partial);
    if (!QFileInfo::exists(to)) {
        toolbox_.makeFolder(QFileInfo(to).path());
        if (toolbox_.rename(from, to))
            return;
        toolbox_.copy(from, to + partial);
        if (fingerprintOf(to + partial) != step.fingerprint)
            failAsChanged(step.target);
        toolbox_.rename(to + partial, to);
    }
    if (QFileInfo::exists(from)) {
        toolbox_.rename(from, from + partial);
        toolbox_.remove(from + partial);
    }
}

void Workshop::make(const Step& step) const {
    checkUnchanged(step);
    if (isMade(step))
        return;
    if (step.kind == Step::Kind::Move) {
        move(step);
    } else if (step.kind == Step::Kind::Variable) {
        std::optional<StoredVariable> value;
        if (step.after)
            value = {QString::fromUtf8(*step.after), step.isExpandable};
        toolbox_.setVariable(step.target, step.isMachineWide, value);
    } else if (step.kind == Step::Kind::Link) {
        toolbox_.point(placeOfLink(step.target), QString::fromUtf8(step.after.value_or(QByteArray())));
    } else if (step.after) {
        toolbox_.write(localPath(step.target), *step.after);
    } else {
        toolbox_.remove(localPath(step.target));
    }
}

} // namespace envscope
