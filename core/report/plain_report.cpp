#include "core/report/document.h"
#include "core/report/text_report.h"

namespace envscope {
namespace {

/// Paths make columns too wide, so each cell gets a line, under the row's first.
QStringList table(const Block& block) {
    QStringList lines;
    for (size_t row = 1; row < block.rows.size(); ++row) {
        const std::vector<Cell>& cells = block.rows[row];
        lines.append("  " + printable(cells.front().text));
        for (size_t column = 1; column < cells.size(); ++column) {
            const QString caption = "    " + block.rows.front().at(column).text + ": ";
            if (!cells[column].text.isEmpty())
                lines.append(caption +
                             printableLines(cells[column].text).join(u'\n' + QString(caption.size(), u' ')));
        }
    }
    return lines;
}

QStringList render(const Block& block) {
    QStringList lines;
    switch (block.kind) {
    case Block::Kind::Heading:
    case Block::Kind::Subheading: return {QString(), printable(block.text)};
    case Block::Kind::Code: return {"    " + printableLines(block.text).join("\n    ")};
    case Block::Kind::Table: return table(block);
    case Block::Kind::Graph:
        for (const GraphNode& node : block.graph.nodes)
            lines.append("    " + printable(node.pathOrName()) + ": " + captionOf(node));
        return lines;
    case Block::Kind::Contents:
    case Block::Kind::EndFold: return {};
    default: return {printable(block.text)};
    }
}

} // namespace

QString toPlainText(const Document& document) {
    QStringList lines;
    for (const Block& block : document)
        lines += render(block);
    return lines.join(u'\n') + u'\n';
}

} // namespace envscope
