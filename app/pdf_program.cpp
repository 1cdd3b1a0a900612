#include "app/pdf_program.h"

#include "core/base/input_error.h"
#include "core/machine/disk.h"
#include "core/report/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>

namespace envscope {

QByteArray pdfFromWindowProgram(const Scan& shared, Paper paper) {
    const QString program = QCoreApplication::applicationDirPath() + "/envscope";
    const QByteArray saved = reportBytes(shared, Format::Json);
    // Two minutes, and a second more for each 100 kB.
    const auto patienceMs = static_cast<int>(120'000 + (saved.size() / 100));
    QProcess process;
    process.start(program, {printPdfOption, paper == Paper::A4 ? "a4" : "letter", currentLanguage()});
    if (!process.waitForStarted())
        throw InputError(
            Message::tr("A PDF is made by %1, which did not start: %2")
                .arg(as::path(QDir::toNativeSeparators(program)), as::text(process.errorString())));
    process.write(saved);
    process.closeWriteChannel();
    if (!process.waitForFinished(patienceMs) || process.exitStatus() != QProcess::NormalExit ||
        process.exitCode() != 0)
        throw InputError(Message::tr("The PDF could not be made. %1")
                             .arg(as::text(decodeText(process.readAllStandardError()).simplified())));
    return process.readAllStandardOutput();
}

} // namespace envscope
