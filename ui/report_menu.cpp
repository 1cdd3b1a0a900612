#include "ui/report_menu.h"

#include "core/repair/journal.h"
#include "core/report/saved_scan.h"
#include "core/report/story.h"
#include "ui/desktop.h"
#include "ui/pages/comparison_dialog.h"
#include "ui/pages/report_dialog.h"

#include <QFileDialog>
#include <QMenu>

namespace envscope::ui {
namespace {

Scan withFixesTried(Scan scan, const MachineOpener& open) {
    if (!scan.saved)
        scan.story.fixesTried = fixesTriedIn(scan, readableEntries(open));
    return scan;
}

} // namespace

ReportMenu::ReportMenu(QWidget* window, Session& session, std::function<std::pair<ScanPtr, QString>()> shown)
    : QObject(window), window_(window), session_(session), shown_(std::move(shown)) {}

void ReportMenu::addTo(QMenu* menu) {
    const QString filter = tr("Saved scans (*.json)");
    menu->addAction(tr("&Save a report…"), QKeySequence::Save, this, &ReportMenu::openDialog);
    menu->addAction(tr("Copy as &Markdown"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_C), this,
                    &ReportMenu::copyMarkdown);
    menu->addSeparator();
    menu->addAction(tr("&Open a saved scan…"), this, [this, filter] {
        if (const QString file = QFileDialog::getOpenFileName(window_, tr("Open a saved scan"), {}, filter);
            !file.isEmpty())
            openSaved(file);
    });
    menu->addAction(tr("&Compare with a saved scan…"), this, [this, filter] {
        compare(QFileDialog::getOpenFileNames(window_, tr("Choose a scan to compare with this one, or two"),
                                              {}, filter));
    });
}

bool ReportMenu::isReady() {
    if (session_.isScanning())
        emit told(tr("The scan is still running. Wait for it, or cancel it."));
    else if (!session_.failure().isEmpty())
        emit told(session_.failure());
    return !session_.isScanning() && session_.failure().isEmpty();
}

void ReportMenu::openDialog() {
    if (!isReady())
        return;
    const auto [scan, environment] = shown_();
    job_.start([open = session_.opener(), shown = scan](
                   const Job::Link&) { return std::make_shared<const Scan>(withFixesTried(*shown, open)); },
               [this, path = environment](const ScanPtr& whole) { new ReportDialog(window_, whole, path); },
               [this](const QString& message) { emit told(message); });
}

void ReportMenu::copyMarkdown() {
    if (!isReady())
        return;
    job_.start(
        [open = session_.opener(), shown = shown_()](const Job::Link&) {
            const auto& [scan, environment] = shown;
            const Scan part =
                withFixesTried(environment.isEmpty() ? *scan : limitedTo(*scan, environment), open);
            return reportBytes(redacted(part, Names::Hidden), Format::Markdown);
        },
        [](const QByteArray& markdown) { copyText(QString::fromUtf8(markdown)); },
        [this](const QString& message) { emit told(message); });
}

void ReportMenu::openSaved(const QString& file) {
    job_.start([file](const Job::Link&) { return readSavedScan(file); },
               [this, file](const Scan& scan) {
                   session_.showSaved(scan, QFileInfo(file).fileName());
                   emit opened();
               },
               [this](const QString& message) { emit told(message); });
}

void ReportMenu::compare(const QStringList& files) {
    using Side = ComparisonDialog::Side;
    if (files.size() > 2)
        emit told(tr("Choose one saved scan, or two."));
    if (files.isEmpty() || files.size() > 2 || (files.size() == 1 && !isReady()))
        return;
    const Side own{session_.isSaved() ? session_.savedName() : tr("now"), session_.wholeScan()};
    job_.start(
        [files, own](const Job::Link&) {
            std::vector<Side> sides;
            for (const QString& file : files)
                sides.push_back(
                    {QFileInfo(file).fileName(), std::make_shared<const Scan>(readSavedScan(file))});
            std::ranges::stable_sort(sides, {}, [](const Side& side) { return side.scan->time; });
            sides.push_back(own);
            return sides;
        },
        [this](const std::vector<Side>& sides) { new ComparisonDialog(window_, sides.at(0), sides.at(1)); },
        [this](const QString& message) { emit told(message); });
}

} // namespace envscope::ui
