#pragma once

#include "core/python/outline/syntax.h"
#include "core/python/outline/tokens.h"

#include <QVarLengthArray>

#include <initializer_list>
#include <memory_resource>
#include <string>
#include <vector>

namespace envscope::outlining {

using syntax::Kind;
using syntax::Node;
using Nodes = QVarLengthArray<Node, 8>;

/// Holds nodes while a file is read. Their text may lie in the source. Throws Unreadable past a limit.
class Draft {
public:
    static constexpr size_t maxNodes = 500'000;

    /// Bounds the recursion of whatever holds one.
    class Level {
    public:
        Level(Draft& draft, int line);
        ~Level() { --draft_.depth_; }
        Q_DISABLE_COPY_MOVE(Level)

    private:
        Draft& draft_;
    };

    Node node(Kind kind, int line, std::initializer_list<Node> children = {}, std::string_view text = {}) {
        return withChildren(kind, line, {children.begin(), children.size()}, text);
    }
    Node list(Kind kind, int line, const Nodes& children, std::string_view text = {}) {
        return withChildren(kind, line, {children.data(), static_cast<size_t>(children.size())}, text);
    }

    std::string_view keep(std::string_view text);
    /// As Python normalises it. The token must be a name.
    std::string_view nameOf(const Token& token);

private:
    Node withChildren(Kind kind, int line, std::span<const Node> children, std::string_view text);

    std::pmr::monotonic_buffer_resource memory_{size_t{16} << 10};
    size_t nodeCount_ = 0;
    int depth_ = 0;
};

/// A copy of a draft's nodes that owns its text, and takes no more memory than it must.
class Tree {
public:
    /// Throws Unreadable if it is too deep or too large.
    explicit Tree(const Node& root);
    ~Tree() = default;
    Q_DISABLE_COPY_MOVE(Tree)

    const Node& root() const { return root_; }

private:
    Node copy(const Node& node);

    std::vector<Node> nodes_;
    std::string text_;
    Node root_;
};

} // namespace envscope::outlining
