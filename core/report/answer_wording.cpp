#include "core/report/answer_wording.h"

#include "core/report/text.h"

namespace envscope::wording {
namespace {

QString usualCausesTitle(const PastedError& error) {
    if (error.symptom(Symptom::Kind::Library) == nullptr)
        return Text::tr("What this message usually means");
    if (error.winerror == 0)
        return Text::tr("The usual causes of a failed DLL load");
    return Text::tr("The usual causes of WinError %1").arg(error.winerror);
}

std::vector<Section> thoseWithLines(std::vector<Section> sections) {
    std::erase_if(sections, [](const Section& section) { return section.lines.isEmpty(); });
    return sections;
}

} // namespace

std::vector<Section> sectionsOf(const Answer& answer) {
    Section usual{usualCausesTitle(answer.error)};
    for (const UsualCause& cause : answer.usualCauses)
        usual.lines.append("- " + cause.text.text());
    return thoseWithLines({usual, {Text::tr("The module is installed in"), answer.worksIn}});
}

std::vector<Section> sectionsOf(const Check& check) {
    const ProgramReport& program = check.scan.environments.at(0).ofProgram;
    Section failing{Text::tr("What fails")};
    Section open{Text::tr("What could not be checked")};
    for (const ScriptOutcome& script : program.scripts) {
        if (script.verdict != Verdict::Loads)
            (script.verdict == Verdict::Fails ? failing : open)
                .lines.append(script.name + ": " + script.detail.text());
    }
    return thoseWithLines(
        {failing,
         open,
         {Text::tr("Why this environment"), {check.choice.text()}},
         {check.verdict == Verdict::Loads ? Text::tr("It would also work in") : Text::tr("It would work in"),
          check.worksIn}});
}

} // namespace envscope::wording
