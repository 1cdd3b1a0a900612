#include "core/repair/packages/staging.h"

#include "core/base/input_error.h"
#include "core/base/ospath.h"
#include "core/managers/network_faults.h"
#include "core/repair/lock_file.h"
#include "core/repair/packages/file_tree.h"
#include "core/repair/plan.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QStorageInfo>

namespace envscope {
namespace {

/// In an environment that is on another drive than EnvScope's own folder.
constexpr QStringView folderInEnvironment = u".envscope";

/// With a slash at its end, since "C:" alone is that drive's current folder.
QString existingAbove(const QString& localPath) {
    return tree::deepestExisting(localPath) + u'/';
}

bool isOnOneDrive(const QString& one, const QString& other) {
    return QStorageInfo(existingAbove(one)).rootPath() == QStorageInfo(existingAbove(other)).rootPath();
}

QString markersFolder(const Workshop& workshop) {
    return workshop.localPath(ospath::child(workshop.ownFolder(), "staging"));
}

std::unique_ptr<QLockFile> lockMarker(const QString& marker) {
    return tryLock(marker + ".lock");
}

/// The marker is the staging folder itself, or a file that names it. Returns false if something in it is
/// held, and the next fix then tries again.
bool clear(const Toolbox& toolbox, const QString& marker) {
    QString folder;
    if (QFile file(marker); QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly))
        folder = QString::fromUtf8(file.readAll());
    try {
        if (tree::folderOf(folder).endsWith(u'/' + folderInEnvironment.toString())) {
            toolbox.remove(folder);
            QDir().rmdir(tree::folderOf(folder));
        }
        toolbox.remove(marker);
    } catch (const InputError&) {
        return false;
    }
    return true;
}

/// pip runs as a module of Python, whose name would mislead.
QString managerName(const QString& program, const Command& command) {
    if (command.words.mid(1, 3).contains("pip") && !program.contains(u"uv"))
        return "pip";
    return ospath::name(program);
}

/// conda answers in JSON, even with an error.
QString lastWords(const Desk::Reply& reply) {
    constexpr qsizetype maxLines = 6;
    constexpr qsizetype maxLength = 700;
    const QJsonDocument json = QJsonDocument::fromJson(reply.output.toUtf8());
    QString text = json["message"].toString(json["solver_problems"].toVariant().toStringList().join(u'\n'));
    if (text.isEmpty())
        text = reply.errors.trimmed().isEmpty() ? reply.output : reply.errors;
    const QStringList lines = text.split(u'\n', Qt::SkipEmptyParts);
    return lines.mid(std::max<qsizetype>(0, lines.size() - maxLines))
        .join(u' ')
        .simplified()
        .right(maxLength);
}

} // namespace

void removeAbandonedStagings(const Workshop& workshop) {
    const QDir markers(markersFolder(workshop));
    for (const QString& name : markers.entryList(QDir::AllEntries | QDir::NoDotAndDotDot)) {
        const QString marker = markers.filePath(name.section(u'.', 0, 0));
        if (const auto lock = lockMarker(marker))
            clear(workshop.toolbox(), marker);
    }
    QDir().rmdir(markers.path());
}

Staging::Staging(const Workshop& workshop, const Environment& environment, const QString& site)
    : toolbox_(workshop.toolbox()), site_(site) {
    constexpr int maxAtOnce = 100;
    removeAbandonedStagings(workshop);
    const QString markers = markersFolder(workshop);
    toolbox_.makeFolder(markers);
    QString name;
    for (int number = 1; !lock_ && number <= maxAtOnce; ++number) {
        name = QString::number(number);
        marker_ = markers + u'/' + name;
        lock_ = lockMarker(marker_);
        if (lock_ && !clear(toolbox_, marker_))
            lock_.reset();
    }
    if (!lock_)
        throw InputError(
            Message::tr("%1 could not be written.").arg(as::path(QDir::toNativeSeparators(markers))));

    // What the Store's Python writes under AppData lands in a folder of its own.
    isInEnvironment_ = environment.baseIsStore || !isOnOneDrive(markers, workshop.localPath(site));
    const QString root =
        ospath::same(site, environment.userSite) ? environment.userBase : environment.prefix();
    if (isInEnvironment_)
        folder_ = ospath::join(root, folderInEnvironment.toString() + "/s" + name);
    else
        folder_ = ospath::join(workshop.ownFolder(), "staging/" + name);
    localFolder_ = workshop.localPath(folder_);
    if (isInEnvironment_)
        toolbox_.write(marker_, localFolder_.toUtf8());
    toolbox_.remove(localFolder_);
    toolbox_.makeFolder(localFolder_);
    toolbox_.copyRights(existingAbove(workshop.localPath(site)), localFolder_);
}

Staging::~Staging() {
    clear(toolbox_, marker_);
    lock_.reset();
    QDir().rmdir(tree::folderOf(marker_));
    QDir().rmdir(tree::folderOf(tree::folderOf(marker_)));
}

void Staging::removeTree(const QString& name) const {
    QDir(localFolder_ + u'/' + name).removeRecursively();
}

QString Staging::storeFor(int number) const {
    QString stem = tree::folderOf(localFolder_);
    if (!isInEnvironment_)
        stem = tree::folderOf(stem) + "/replaced";
    // Another user's EnvScope, or one whose journal was lost, may have used the number.
    QString store = stem + u'/' + QString::number(number);
    while (tree::exists(store))
        store += u'+';
    return store;
}

UvLockSweeper::UvLockSweeper(const Workshop& workshop, const QString& environment)
    : file_(workshop.localPath(ospath::child(environment, ".lock"))), wasThere_(tree::exists(file_)) {}

UvLockSweeper::~UvLockSweeper() {
    if (!wasThere_)
        QFile::remove(file_);
}

Desk::Reply StagingDesk::runManager(const Workshop& workshop, const Command& command,
                                    const Progress& progress) {
    const QString program = findProgram(*workshop.open(), command.words.value(0));
    if (program.isEmpty())
        throw InputError(Message::tr("%1 was not found on PATH.").arg(as::path(command.words.value(0))));
    progress.tellCommand(QStringList{program} + command.words.mid(1));
    Progress shown = progress;
    shown.say = [&progress, isData = command.words.contains("--json")](const Message& line) {
        static const QRegularExpression pipsCount(R"(\AProgress (\d+) of (\d+)\z)");
        const QRegularExpressionMatch count = pipsCount.match(line.text());
        if (count.hasMatch() && progress.measure)
            progress.measure(count.captured(1).toLongLong(), count.captured(2).toLongLong());
        if (!count.hasMatch() && !isData)
            progress.tell(line);
    };
    Transcript transcript;
    const std::optional<int> status =
        runChild(QStringList{workshop.localPath(program)} + command.words.mid(1), command.variables, shown,
                 QDeadlineTimer::Forever, &transcript);
    if (!status || progress.isCancelled())
        throw InputError(Message::tr("It was cancelled."));
    Reply reply{transcript.output, transcript.errors};
    if (*status == 0)
        return reply;
    const Message failure =
        Message::tr("%1 failed, with exit status %2: %3")
            .arg(as::path(managerName(program, command)), *status, as::text(lastWords(reply)));
    if (const Message fault = networkFaultIn(reply.errors + reply.output); !fault.isEmpty()) {
        progress.tell(failure);
        throw NetworkError(fault);
    }
    throw ManagerError(failure);
}

Desk::Reply StagingDesk::run(const Command& command) const {
    Command whole{command.words, variables_};
    whole.variables.insert(command.variables);
    return runManager(workshop_, whole, progress_);
}

QString StagingDesk::path(const QString& name) const {
    return ospath::join(staging_.folder(), name);
}

QString StagingDesk::write(const QString& name, const QByteArray& bytes) const {
    workshop_.toolbox().makeFolder(tree::folderOf(localPath(name)));
    workshop_.toolbox().write(localPath(name), bytes);
    return path(name);
}

QByteArray StagingDesk::read(const QString& name) const {
    return workshop_.read(path(name)).value_or(QByteArray());
}

qint64 StagingDesk::sizeOf(const QString& name) const {
    return tree::sizeOf(tree::filesBelow(localPath(name)));
}

} // namespace envscope
