#pragma once

#include "core/report/compatibility.h"
#include "core/report/graph/dll_graph.h"

namespace envscope {

struct Cell {
    /// It may have several lines.
    QString text;
    /// Gives the text a colour. The text itself says the same in words.
    std::optional<LinkStatus> mark;
    /// The `anchor` of a heading to lead to; it may be empty.
    QString link;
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
        /// Links to the headings, where the format has links.
        Contents,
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
    QString anchor;
    /// Where the pages are limited, the highest are left out first. Those with 0 stay.
    int spareness = 0;
};

using Document = std::vector<Block>;

/// One file that makes no request and has no script.
QString toHtml(const Document& document);
/// For GitHub and forums. It has no graphs.
QString toMarkdown(const Document& document);
/// For a terminal or a preview.
QString toPlainText(const Document& document);

} // namespace envscope
