#include "core/python/outline/tree.h"

#include "core/python/outline/failure.h"

#include <algorithm>

namespace envscope::outlining {
namespace {

/// Most aliases and parameters are like this, and can share their child.
bool holdsOnlyNothing(const Node& node) {
    return node.children().size() == 1 && node[0].is(Kind::Nothing);
}

struct Size {
    size_t nodes = 0;
    size_t bytes = 0;

    // A draft can use a node twice, so its own count is no bound.
    void add(const Node& node, int depth) {
        if (depth > Outline::maxDepth)
            throw Unreadable(node.line(), Outline::Gap::TooDeep);
        nodes += holdsOnlyNothing(node) ? 0 : node.children().size();
        bytes += node.text().size();
        if (nodes > Draft::maxNodes || bytes > 2 * Outline::maxBytes)
            throw Unreadable(0, Outline::Gap::TooLarge);
        for (const Node& child : node.children())
            add(child, depth + 1);
    }
};

} // namespace

Draft::Level::Level(Draft& draft, int line) : draft_(draft) {
    if (draft.depth_ == Outline::maxDepth)
        throw Unreadable(line, Outline::Gap::TooDeep);
    ++draft.depth_;
}

Node Draft::withChildren(Kind kind, int line, std::span<const Node> children, std::string_view text) {
    if (++nodeCount_ > maxNodes)
        throw Unreadable(0, Outline::Gap::TooLarge);
    if (children.empty())
        return Node(kind, line, text, {});
    if (children.size() > Node::maxChildren || text.size() > Node::maxNameBytes)
        throw Unreadable(0, Outline::Gap::TooLarge);
    auto* const kept = static_cast<Node*>(memory_.allocate(children.size_bytes(), alignof(Node)));
    std::ranges::uninitialized_copy(children, std::span(kept, children.size()));
    return Node(kind, line, text, {kept, children.size()});
}

std::string_view Draft::keep(std::string_view text) {
    auto* const kept = static_cast<char*>(memory_.allocate(text.size() + 1, 1));
    std::ranges::copy(text, kept);
    return {kept, text.size()};
}

std::string_view Draft::nameOf(const Token& token) {
    if (!isName(token.symbol))
        throw Unreadable(token.line);
    const std::string_view name = token.text();
    if (std::ranges::all_of(name, [](quint8 byte) { return byte < 0x80; }))
        return name;
    return keep(
        QString::fromUtf8(QByteArrayView(name)).normalized(QString::NormalizationForm_KC).toStdString());
}

Tree::Tree(const Node& root) {
    Size size;
    size.add(root, 1);
    nodes_.reserve(size.nodes);
    text_.reserve(size.bytes);
    root_ = copy(root);
}

Node Tree::copy(const Node& node) {
    if (node.is(Kind::Integer) || node.is(Kind::Deferred))
        return node;
    text_ += node.text();
    const std::string_view text = std::string_view(text_).substr(text_.size() - node.text().size());
    if (holdsOnlyNothing(node)) {
        static constexpr Node nothing;
        return Node(node.kind(), node.line(), text, {&nothing, 1});
    }
    nodes_.insert(nodes_.end(), node.children().begin(), node.children().end());
    const std::span children = std::span(nodes_).last(node.children().size());
    for (Node& child : children)
        child = copy(child);
    return Node(node.kind(), node.line(), text, children);
}

} // namespace envscope::outlining
