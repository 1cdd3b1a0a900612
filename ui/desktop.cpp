#include "ui/desktop.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QDir>
#include <QGuiApplication>
#include <QProcess>
#include <QUrl>

namespace envscope::ui {
namespace {

void reveal(const QString& localPath) {
#ifdef Q_OS_WIN
    // By full path: a bare name would be looked for in the current folder, which is often Downloads.
    QProcess::startDetached(qEnvironmentVariable("SystemRoot") + R"(\explorer.exe)",
                            {"/select,", QDir::toNativeSeparators(QDir::cleanPath(localPath))});
#else
    QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(localPath).path()));
#endif
}

} // namespace

void showInFileManager(const MachineOpener& open, const QString& path) {
    static Job job;
    job.start(
        [open, path](const Job::Link&) {
            return open()->disk().locate(path).value.value_or(Disk::Node{}).localPaths;
        },
        [](const QStringList& localPaths) {
            if (!localPaths.isEmpty())
                reveal(localPaths.first());
        },
        [](const QString& message) { qWarning("%s", qPrintable(message)); });
}

void copyText(const QString& text) {
    QGuiApplication::clipboard()->setText(text);
}

} // namespace envscope::ui
