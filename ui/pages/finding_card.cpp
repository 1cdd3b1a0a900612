#include "ui/pages/finding_card.h"

#include "core/base/ospath.h"
#include "core/model/fix_record.h"
#include "core/report/import_wording.h"
#include "ui/desktop.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/status_icon.h"
#include "ui/widgets/text.h"

#include <QDesktopServices>
#include <QUrl>

namespace envscope::ui {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(envscope::ui::FindingCard)
};

QPushButton* copyButton(const QString& caption, const QString& text) {
    QPushButton* made = button(caption, [text] { copyText(text); });
    QObject::connect(made, &QPushButton::clicked, made, [made] { made->setText(Words::tr("Copied")); });
    return made;
}

enum class Role { Best, Alternative, Optional };

QString headingFor(Role role) {
    switch (role) {
    case Role::Best: return Words::tr("The fix: %1");
    case Role::Alternative: return Words::tr("Or: %1");
    case Role::Optional: break;
    }
    return Words::tr("If you like: %1");
}

QWidget* fixView(const Fix& fix, Role role, const FindingActions& actions) {
    const QString title = fix.title.text();
    QVBoxLayout* content = column({new Paragraph(headingFor(role).arg(title), Tone::Strong)}, 5);
    const FixRecord record = recordOf(fix);
    const QString command = fix.commands.lines().join(u'\n');
    if (record.kind == FixKind::SetAside && record.paths.size() > 1)
        content->addWidget(new Paragraph(record.paths.join(u'\n'), Tone::Code));
    if (!fix.detail.isEmpty())
        content->addWidget(new Paragraph(fix.detail.text()));
    if (!command.isEmpty())
        content->addWidget(new Paragraph(command, Tone::Code));

    if (!actions.apply) {
        if (!record.url.isEmpty())
            content->addWidget(new Paragraph(record.url, Tone::Code));
        return new Card(content, 12);
    }

    QPushButton* apply = nullptr;
    if (!fix.isAdvice()) {
        apply = button(Words::tr("Fix it…"), [start = actions.apply, fix] { start(fix); });
        apply->setAccessibleName(Words::tr("Fix it: %1").arg(title));
    }
    QPushButton* open = nullptr;
    if (!record.url.isEmpty()) {
        open = button(Words::tr("Open in the browser"),
                      [url = record.url] { QDesktopServices::openUrl(QUrl(url)); });
        open->setToolTip(plainToolTip(record.url));
    } else if (!record.paths.isEmpty() && record.paths.first() != record.folder) {
        open = button(Words::tr("Show %1 in its folder")
                          .arg(wording::abridged(ospath::name(record.paths.first()), 40).replace(u'&', "&&")),
                      [show = actions.showFile, path = record.paths.first()] { show(path); });
    }
    if (apply != nullptr || open != nullptr)
        content->addLayout(row({apply, open}));
    return new Card(content, 12);
}

QString pythonsWords(const Finding& finding, const QString& pythonMessage) {
    const Evidence& evidence = finding.evidence;
    const QString& exception = evidence.exception.isEmpty() ? pythonMessage : evidence.exception;
    return wording::tracebackOf(evidence.traceback, exception).join(u'\n');
}

QString asText(const Finding& finding, const QString& pythonMessage) {
    QStringList lines{finding.title.text() + " [" + finding.rule + u']', finding.culprit, pythonMessage,
                      finding.explanation.text(), wording::conditionOf(finding)};
    lines << wording::impactOf(finding);
    for (const Fix& fix : finding.fixes)
        lines << fix.title.text() << wording::stepsOf(fix);
    for (const wording::Section& section : wording::sectionsOf(finding.evidence))
        lines << section.title + u':' << section.lines;
    lines.removeAll(QString());
    return lines.join(u'\n');
}

void addFolds(const Finding& finding, const FindingActions& actions, QVBoxLayout* content) {
    if (finding.fixes.size() > 1) {
        content->addWidget(new Fold(Words::tr("Other ways to fix it"), [fixes = finding.fixes, actions] {
            QVBoxLayout* others = column({}, 6);
            for (size_t index = 1; index < fixes.size(); ++index)
                others->addWidget(fixView(fixes[index], Role::Alternative, actions));
            return holding(others);
        }));
    }
    if (const auto sections = wording::sectionsOf(finding.evidence); !sections.empty())
        content->addWidget(new Fold(Words::tr("Evidence"), [sections] { return sectionsView(sections); }));
}

} // namespace

QWidget* findingCard(const Finding& finding, const QString& pythonMessage, const FindingActions& actions) {
    const QString traceback = pythonsWords(finding, pythonMessage);
    auto* title = new Paragraph(finding.title.text(), Tone::Heading);
    QHBoxLayout* top =
        row({new StatusMark(markOf(finding.severity), 22, wording::label(finding.severity)), title}, title);
    if (!finding.evidence.chain.isEmpty() || !finding.evidence.traceback.empty())
        top->addWidget(button(Words::tr("Show in the graph"), actions.showInGraph));
    top->addWidget(copyButton(Words::tr("Copy"), asText(finding, traceback)));
    if (finding.severity == Severity::Warning && actions.dismiss)
        top->addWidget(button(Words::tr("Dismiss"), actions.dismiss));
    top->setAlignment(title, Qt::AlignVCenter);

    QVBoxLayout* content = column({holding(top)}, 7);
    if (ospath::isAbsolute(finding.culprit))
        content->addWidget(new Paragraph(finding.culprit, Tone::Code));
    content->addWidget(new Paragraph(wording::explanationOf(finding)));
    if (const QStringList impact = wording::impactOf(finding); !impact.isEmpty())
        content->addWidget(new Paragraph(impact.join(u'\n')));
    const Role role = finding.severity == Severity::Note ? Role::Optional : Role::Best;
    if (!finding.fixes.empty())
        content->addWidget(fixView(finding.fixes.front(), role, actions));
    if (!traceback.isEmpty())
        content->addLayout(column(
            {new Line(Words::tr("What Python shows"), Tone::Quiet), new Paragraph(traceback, Tone::Code)},
            1));
    addFolds(finding, actions, content);

    auto* card = new Card(content);
    card->setObjectName("finding");
    return card;
}

} // namespace envscope::ui
