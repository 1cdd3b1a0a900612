#include "ui/pages/outcome_card.h"

#include "core/report/import_wording.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/text.h"

#include <QCoreApplication>

#include <algorithm>

namespace envscope::ui {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(envscope::ui::OutcomeCard)
};

} // namespace

QString outcomeOf(const EnvironmentReport& report) {
    if (report.imports.empty())
        return wording::label(wording::statusOf(report));
    if (!isProminent(report, report.imports.back()))
        return Words::tr("of all imports, %1").arg(wording::describe(tallyOf(report)));
    const auto failed = std::ranges::find_if(report.imports, isFailure);
    return wording::describe(failed != report.imports.end() ? *failed : report.imports.back());
}

QString startupOf(const EnvironmentReport& report) {
    if (report.startup.verdict != Verdict::Loads)
        return report.startup.reason.text();
    if (report.depth == Depth::Full)
        return Words::tr("Python starts, and no package is installed here.");
    return Words::tr("Python starts, and no framework is installed here.");
}

QWidget* outcomeCard(const EnvironmentReport& report) {
    QVBoxLayout* content = column({}, 6);
    for (const ImportResult* import : wording::importsWithALine(report)) {
        content->addWidget(new Paragraph(wording::describe(*import), Tone::Strong));
        const QStringList traceback = wording::tracebackOf(import->traceback, import->message);
        if (!traceback.isEmpty() && isProminent(report, *import))
            content->addWidget(new Paragraph(traceback.join(u'\n'), Tone::Code));
    }
    if (report.imports.empty() && report.startup.verdict == Verdict::Loads)
        content->addWidget(new Paragraph(startupOf(report), Tone::Strong));
    for (const QString& sentence : wording::restOfImports(report))
        content->addWidget(new Paragraph(sentence));
    return new Card(content);
}

} // namespace envscope::ui
