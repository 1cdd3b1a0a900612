#pragma once

#include "core/report/compatibility.h"
#include "core/report/graph/dll_graph.h"

namespace envscope {

struct Cell {
    /// It may have several lines.
    QString text;
    /// Gives the text a colour. The text itself says the same in words.
    std::optional<LinkStatus> mark;
};

/// One part of a report, in no format yet. All its text is plain.
struct Block {
    enum class Kind {
        Title,
        Heading,
        Subheading,
        Strong,
        Text,
        Quiet,
        /// Paths, commands and messages, line by line.
        Code,
        /// The first row has the headings.
        Table,
        Graph,
        /// What follows, up to `EndFold`, is hidden at first where the format can do so.
        BeginFold,
        EndFold,
    };

    Kind kind = Kind::Text;
    QString text;
    std::optional<LinkStatus> mark;
    std::vector<std::vector<Cell>> rows;
    /// Each column's share of the width, in percent.
    std::vector<int> widths;
    DllGraph graph;
};

using Document = std::vector<Block>;

/// One file that makes no request and has no script.
QString toHtml(const Document& document);
/// For GitHub and forums. It has no graphs.
QString toMarkdown(const Document& document);
/// For a terminal or a preview.
QString toPlainText(const Document& document);

} // namespace envscope
