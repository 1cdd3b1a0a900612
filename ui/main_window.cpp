#include "ui/main_window.h"

#include "core/inventory/programs/programs.h"
#include "core/scan/single_file.h"
#include "ui/about.h"
#include "ui/pages/advice_view.h"
#include "ui/pages/environment_page.h"
#include "ui/pages/explain_page.h"
#include "ui/pages/history_page.h"
#include "ui/pages/matrix_page.h"
#include "ui/pages/overview_page.h"
#include "ui/pages/package_table.h"
#include "ui/report_menu.h"
#include "ui/widgets/flat_tabs.h"
#include "ui/widgets/text.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QShortcut>
#include <QStackedWidget>
#include <QStyle>

namespace envscope::ui {
namespace {

constexpr int overviewTab = 0;
constexpr int explainTab = 3;

/// What a worker found a dropped path to be.
struct Opened {
    bool isMachineFolder = false;
    bool isProgram = false;
    std::optional<EnvironmentReport> tracedFile;
};

Opened examine(const MachineOpener& open, const QString& localPath) {
    if (!QFileInfo(localPath).isDir() && isProgramFileName(localPath))
        return {.isProgram = true};
    if (!QFileInfo(localPath).isDir())
        return {.tracedFile = traceFile(*open(), localPath)};
    if (QFileInfo::exists(localPath + "/machine.json"))
        return {.isMachineFolder = true};
    const std::unique_ptr<Machine> machine = open();
    const QString folder = machine->disk().pathOfLocalFile(localPath);
    if (folder.isEmpty())
        throw std::runtime_error(
            MainWindow::tr("%1 is not on a local drive of the machine that is being scanned.")
                .arg(QDir::toNativeSeparators(localPath))
                .toStdString());
    return {.isProgram = isProjectFolder(machine->disk(), folder)};
}

MachineOpener folderOpener(const QString& folder) {
    return [folder] { return openMachineFolder(folder); };
}

} // namespace

void prepareApplication() {
    QApplication::setWindowIcon(QIcon(":/icons/envscope.png"));
    // Windows 10's native style is always light.
    if (QApplication::style()->name() == u"windowsvista")
        QApplication::setStyle("fusion");
}

MainWindow::MainWindow(Session& session)
    : session_(session), tabs_(new FlatTabBar), filter_(new QLineEdit),
      machineName_(new Line({}, Tone::Strong)), pages_(new QStackedWidget),
      explain_(new ExplainPage(session)), environment_(new EnvironmentPage(session)),
      again_(button({}, [this] { session_.rescan(); })), reports_(new ReportMenu(this, session, [this] {
          if (environment_->isVisible())
              return environment_->subject();
          return std::pair(session_.wholeScan(), QString());
      })) {
    auto* overview = new OverviewPage(session);
    auto* matrix = new MatrixPage(session);
    auto* history = new HistoryPage(session);
    auto* packages = new PackageTable(session, PackageTable::Span::AllEnvironments);
    QWidget* packagesPage = holding(column({packages}));
    packagesPage->layout()->setContentsMargins(20, 14, 20, 10);
    packagesPage->setFocusProxy(filter_);
    for (QWidget* page :
         std::initializer_list<QWidget*>{overview, matrix, packagesPage, explain_, history, environment_})
        pages_->addWidget(page);
    setCentralWidget(holding(column({makeNavigation(), pages_}, 0)));
    makeMenus();
    setWindowTitle("EnvScope");
    setAcceptDrops(true);
    // A small screen at 200% has less room than the widest page would ask for.
    setMinimumSize(640, 300);
    if (!restoreGeometry(session.preferences().windowGeometry))
        resize(QSize(1240, 800).boundedTo(screen()->availableSize() * 0.92));

    const auto follow = [this](const QString& path) {
        environment_->follow(path);
        showEnvironmentPage();
    };
    connect(overview, &OverviewPage::environmentChosen, this, follow);
    connect(matrix, &MatrixPage::environmentChosen, this, follow);
    connect(packages, &Table::chosen, this,
            [follow](const QString& id) { follow(id.section(u'\n', 0, -2)); });
    connect(&session, &Session::changed, packages, [this, packages] { packages->setScan(session_.scan()); });
    connect(filter_, &QLineEdit::textChanged, packages, &Table::setFilter);
    connect(overview, &OverviewPage::markAsGoodWanted, this, &MainWindow::markAsGood);
    connect(overview, &OverviewPage::addFolderWanted, this, &MainWindow::askForFolder);
    connect(overview, &OverviewPage::pasteWanted, this, [this] { showTab(explainTab); });
    connect(environment_, &EnvironmentPage::backWanted, this, [this] { showTab(tabs_->currentIndex()); });
    connect(explain_, &ExplainPage::environmentWanted, this,
            [this](const ScanPtr& scan, const QString& remark) {
                environment_->showAnswer(scan, remark);
                showEnvironmentPage();
            });
    connect(filter_, &QLineEdit::textChanged, overview, &OverviewPage::setFilter);
    connect(filter_, &QLineEdit::textChanged, matrix, &MatrixPage::setFilter);
    connect(history, &HistoryPage::recovered, this, &MainWindow::tell);
    connect(&session, &Session::troubled, this, &MainWindow::tell);
    connect(reports_, &ReportMenu::told, this, &MainWindow::tell);
    connect(reports_, &ReportMenu::opened, this, [this] { showTab(overviewTab); });
    connect(&session, &Session::changed, this, &MainWindow::showWhoseScan);
    session.rescan();
}

void MainWindow::resizeEvent(QResizeEvent* event) {
    QMainWindow::resizeEvent(event);
    constexpr int margins = 40;
    const bool fits =
        width() >= tabs_->minimumSizeHint().width() + tools_->minimumSizeHint().width() + margins;
    navigation_->setDirection(fits ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

void MainWindow::showWhoseScan() {
    const QString label = session_.scan()->machineLabel;
    if (session_.isSaved())
        machineName_->setText(tr("Saved scan: %1").arg(session_.savedName()));
    else if (!label.isEmpty())
        machineName_->setText(tr("Not this computer: %1").arg(label));
    else
        machineName_->setText({});
    again_->setText(session_.isSaved() ? tr("Close the saved scan") : tr("Scan again"));
    again_->setMinimumWidth(again_->sizeHint().width());
}

QWidget* MainWindow::makeNavigation() {
    for (const QString& title :
         {tr("&Overview"), tr("&Compare"), tr("&All packages"), tr("Paste an &error"), tr("Histor&y")})
        tabs_->addTab(title);
    tabs_->setAccessibleName(tr("Pages"));
    connect(tabs_, &QTabBar::currentChanged, pages_, &QStackedWidget::setCurrentIndex);
    // The current tab leads back from an environment too.
    connect(tabs_, &QTabBar::tabBarClicked, pages_, &QStackedWidget::setCurrentIndex);

    filter_->setPlaceholderText(tr("Find an environment or package"));
    filter_->setAccessibleName(tr("Find an environment or package"));
    filter_->setClearButtonEnabled(true);
    filter_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    filter_->setMaximumWidth(filter_->fontMetrics().horizontalAdvance(filter_->placeholderText()) + 40);
    connect(filter_, &QLineEdit::textEdited, this, [this] {
        if (pages_->currentIndex() >= explainTab)
            focusFilter();
    });

    QHBoxLayout* tools =
        row({machineName_, filter_, button(tr("Report…"), [this] { reports_->openDialog(); }), again_},
            machineName_);
    tools->setStretchFactor(filter_, 2);
    tools_ = holding(tools);
    navigation_ = row({tabs_, tools_}, tools_);
    navigation_->setContentsMargins(8, 6, 20, 4);
    return holding(navigation_);
}

void MainWindow::makeMenus() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&Scan again"), QKeySequence(Qt::Key_F5), &session_, &Session::rescan);
    file->addSeparator();
    file->addAction(tr("&New environment…"), QKeySequence::New, this, [this] { showAdvice(this, session_); });
    file->addAction(tr("Mark this scan as &known good"), this, &MainWindow::markAsGood);
    file->addSeparator();
    file->addAction(tr("&Add an environment or a folder to search…"), this, &MainWindow::askForFolder);
    QMenu* forget = file->addMenu(tr("&Forget an added folder"));
    connect(file, &QMenu::aboutToShow, this, [this, forget] {
        forget->clear();
        for (const QString& folder : session_.preferences().addedFolders)
            forget->addAction(QDir::toNativeSeparators(folder).replace(u'&', "&&"), this,
                              [this, folder] { session_.forgetFolder(folder); });
        forget->setEnabled(!forget->isEmpty());
    });
    file->addAction(tr("&Check a script, notebook or list of requirements…"), this, [this] {
        showTab(explainTab);
        explain_->askForProgram();
    });
    file->addAction(tr("&Graph a DLL, module or program…"), QKeySequence::Open, this, [this] {
        const QString path = QFileDialog::getOpenFileName(
            this, tr("Graph a file"), {}, tr("Libraries and programs (*.dll *.pyd *.exe *.so *.so.*)"));
        if (!path.isEmpty())
            openPath(path);
    });
    file->addSeparator();
    file->addAction(tr("Open a &machine folder…"), this, [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(this, tr("Open a machine folder"));
            !folder.isEmpty())
            openMachine(folderOpener(folder));
    });
    file->addAction(tr("Scan &this computer"), this, [this] { openMachine(openLiveMachine); });
    file->addSeparator();
    file->addAction(tr("E&xit"), this, &QWidget::close);
    reports_->addTo(menuBar()->addMenu(tr("&Report")));
    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About EnvScope"), this, [this] { showAbout(this); });

    new QShortcut(QKeySequence::Find, this, this, &MainWindow::focusFilter);
    // A text field that has the keyboard takes this key for itself.
    new QShortcut(QKeySequence::Paste, this, this, [this] { explain(QGuiApplication::clipboard()->text()); });
    for (const QKeySequence& back : {QKeySequence(Qt::Key_Escape), QKeySequence(Qt::ALT | Qt::Key_Left)})
        new QShortcut(back, environment_, environment_, &EnvironmentPage::backWanted);
}

void MainWindow::showTab(int tab) {
    tabs_->setCurrentIndex(tab);
    pages_->setCurrentIndex(tab);
    pages_->currentWidget()->setFocus();
}

void MainWindow::showEnvironmentPage() {
    pages_->setCurrentWidget(environment_);
    environment_->focusAnswer();
}

void MainWindow::focusFilter() {
    if (!filter_->hasFocus() && environment_->focusSearch())
        return;
    showTab(tabs_->currentIndex() >= explainTab ? overviewTab : tabs_->currentIndex());
    filter_->setFocus();
}

void MainWindow::explain(const QString& text) {
    showTab(explainTab);
    explain_->explain(text);
}

void MainWindow::markAsGood() {
    if (session_.isScanning() || session_.isSaved())
        tell(tr("Only a finished scan of the machine itself can be marked as known good."));
    else
        session_.knownGood().mark(*session_.wholeScan(), session_.opener());
}

void MainWindow::askForFolder() {
    if (const QString folder =
            QFileDialog::getExistingDirectory(this, tr("Add an environment or a folder to search"));
        !folder.isEmpty())
        openPath(folder, false);
}

void MainWindow::openMachine(const MachineOpener& opener) {
    session_.switchMachine(opener);
    showTab(overviewTab);
}

void MainWindow::openPath(const QString& localPath, bool checksProjects) {
    if (localPath.endsWith(u".json", Qt::CaseInsensitive)) {
        reports_->openSaved(localPath);
        return;
    }
    const auto act = [this, localPath, checksProjects](const Opened& opened) {
        if (opened.tracedFile) {
            environment_->showFile(*opened.tracedFile, localPath);
            showEnvironmentPage();
        } else if (opened.isProgram && checksProjects) {
            showTab(explainTab);
            explain_->check(localPath);
        } else if (opened.isMachineFolder) {
            openMachine(folderOpener(localPath));
        } else {
            session_.addFolder(localPath);
            showTab(overviewTab);
        }
    };
    opening_.start(
        [open = session_.opener(), localPath](const Job::Link&) { return examine(open, localPath); }, act,
        [this](const QString& message) { tell(message); });
}

void MainWindow::tell(const QString& message) {
    auto* box = new QMessageBox(QMessageBox::Information, "EnvScope", {}, QMessageBox::Ok, this);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(message);
    box->open();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QMimeData& dropped = *event->mimeData();
    // Accepting a move would let Explorer delete the original.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(dropped.hasUrls() ? dropped.urls().value(0).isLocalFile() : dropped.hasText());
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    if (event->mimeData()->hasUrls())
        openPath(event->mimeData()->urls().value(0).toLocalFile());
    else
        explain(event->mimeData()->text());
}

} // namespace envscope::ui
