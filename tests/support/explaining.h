#pragma once

#include "core/scan/pasted/explain.h"
#include "tests/support/test_machine.h"

namespace envscope::test {

/// The rule of the first finding that explains a pasted text; empty if none does.
inline QString ruleThatExplains(const TestMachine& machine, const QString& text) {
    const Answer answer = explainError(*machine.open(), text, {});
    if (answer.kind != AnswerKind::CauseFound)
        return {};
    return answer.scan.environments.front().findings.front().rule;
}

} // namespace envscope::test
