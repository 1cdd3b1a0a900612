#include "core/python/outline/outline.h"

#include "core/python/outline/source_text.h"
#include "core/python/outline/statements.h"

#include <algorithm>
#include <map>
#include <mutex>

namespace envscope {

using namespace outlining;

struct Outline::Parts {
    qsizetype sourceSize = 0;
    bool isVerbatim = false;
    Problems problems;
    Gap gap = Gap::None;
    int lineOfGap = 0;
    ModuleFacts facts;
    std::vector<std::string_view> globalNames;
    std::optional<Tree> body;

    std::mutex mutex;
    std::map<qint32, std::unique_ptr<Tree>> parsed;

    void read(QByteArrayView source, bool checksFunctions);
    /// `text` ends as the file's text does. Throws Refusal or Unreadable.
    std::unique_ptr<Tree> readFunction(const DeferredFunction& function, std::string_view text) const;
    std::unique_ptr<Tree> tryFunction(const DeferredFunction& function, QByteArrayView source) const;
};

void Outline::Parts::read(QByteArrayView source, bool checksFunctions) {
    const SourceText file(source);
    isVerbatim = file.isVerbatim();
    LineReader lines(file.text(), 1, problems);
    Draft draft;
    try {
        const Node root = Statements(file.text(), lines, facts, draft).readModule();
        if (checksFunctions) {
            for (const DeferredFunction& function : facts.functions)
                readFunction(function, file.text());
        }
        body.emplace(root);
    } catch (const Unreadable&) {
        // What Python is sure to refuse may come later, and says more than a gap does.
        lines.checkRest();
        throw;
    }
    facts.functions.shrink_to_fit();
    std::ranges::sort(facts.globalNames);
    std::ranges::unique_copy(facts.globalNames, std::back_inserter(globalNames));
}

std::unique_ptr<Tree> Outline::Parts::readFunction(const DeferredFunction& function,
                                                   std::string_view text) const {
    if (function.distanceFromEnd > text.size())
        throw Unreadable(0);
    text = text.substr(text.size() - function.distanceFromEnd, function.size);
    Problems alreadyKnown;
    LineReader lines(text, function.line, alreadyKnown);
    ModuleFacts settings{.keepsTypeOperators = facts.keepsTypeOperators,
                         .postponesAnnotations = facts.postponesAnnotations};
    Draft draft;
    try {
        return std::make_unique<Tree>(Statements(text, lines, settings, draft).readFunction());
    } catch (const Refusal& refusal) {
        // These lines have passed as part of the whole file.
        throw Unreadable(refusal.problem.line);
    }
}

std::unique_ptr<Tree> Outline::Parts::tryFunction(const DeferredFunction& function,
                                                  QByteArrayView source) const {
    try {
        if (source.size() != sourceSize)
            throw Unreadable(0);
        if (isVerbatim)
            return readFunction(function, {source.data(), static_cast<size_t>(source.size())});
        return readFunction(function, SourceText(source).text());
    } catch (const Unreadable&) {
        return std::make_unique<Tree>(Node());
    } catch (const Refusal&) {
        return std::make_unique<Tree>(Node());
    }
}

Outline::Outline(QByteArrayView source, Options options) : parts_(std::make_unique<Parts>()) {
    parts_->sourceSize = source.size();
    parts_->facts.keepsTypeOperators = options.keepsTypeOperators;
    try {
        parts_->read(source, options.checksFunctions);
    } catch (const Refusal& refusal) {
        parts_->problems.add(refusal);
        parts_->facts = {};
    } catch (const Unreadable& unreadable) {
        parts_->gap = unreadable.gap;
        parts_->lineOfGap = unreadable.line;
        parts_->facts = {};
    }
}

Outline::~Outline() = default;

std::optional<SyntaxProblem> Outline::problemFor(const QVersionNumber& python) const {
    for (const SyntaxProblem& problem : parts_->problems.all()) {
        if (problem.since.isNull() || python < problem.since)
            return problem;
    }
    return std::nullopt;
}

Outline::Gap Outline::gap() const {
    return parts_->gap;
}

int Outline::lineOfGap() const {
    return parts_->lineOfGap;
}

const Node& Outline::body() const {
    static const Node empty(Kind::Block, 1, {}, {});
    const std::optional<Tree>& tree = parts_->body;
    return tree ? tree->root() : empty;
}

const std::vector<std::string_view>& Outline::globalNames() const {
    return parts_->globalNames;
}

const FunctionTraits& Outline::traitsOf(const Node& deferred) const {
    return parts_->facts.functions.at(static_cast<size_t>(deferred.number())).traits;
}

const Node* Outline::parsedFunction(const Node& deferred) const {
    const std::scoped_lock lock(parts_->mutex);
    const auto found = parts_->parsed.find(deferred.number());
    return found == parts_->parsed.end() ? nullptr : &found->second->root();
}

const Node& Outline::function(const Node& deferred, QByteArrayView source) const {
    if (const Node* known = parsedFunction(deferred))
        return *known;
    std::unique_ptr<Tree> tree =
        parts_->tryFunction(parts_->facts.functions.at(static_cast<size_t>(deferred.number())), source);
    const std::scoped_lock lock(parts_->mutex);
    std::unique_ptr<Tree>& kept = parts_->parsed[deferred.number()];
    if (!kept)
        kept = std::move(tree);
    return kept->root();
}

} // namespace envscope
