#pragma once

#include "core/report/compatibility.h"

/// A user's three questions: does it work, will it use my GPU, and what do I press?
namespace envscope {

struct PlainAnswer {
    LinkStatus mark = LinkStatus::NotNeeded;
    /// A few words, for a table.
    QString brief;
    QString sentence;
};

struct FrameworkUse : PlainAnswer {
    bool usesGpu() const { return mark == LinkStatus::Fine; }
};

PlainAnswer worksAnswerOf(const EnvironmentReport& report);
/// One for each framework that has builds for a GPU.
std::vector<FrameworkUse> frameworkUsesOf(const EnvironmentReport& report, const Inventory& inventory);
PlainAnswer gpuAnswerOf(const EnvironmentReport& report, const Inventory& inventory);
/// The error or warning to deal with first; null if there is none.
const Finding* leadingFindingOf(const EnvironmentReport& report);

/// An error or warning with one culprit, which several environments have.
struct SharedCause {
    const Finding* finding = nullptr;
    std::vector<const EnvironmentReport*> environments;
};
std::vector<SharedCause> sharedCausesOf(const Scan& scan);

} // namespace envscope
