#include "core/report/document.h"
#include "core/report/graph/graph_export.h"
#include "core/report/language.h"
#include "core/report/text.h"
#include "core/report/text_report.h"

#include <QFile>

namespace envscope {
namespace {

QString escaped(const QString& text) {
    return printableLines(text).join(u'\n').toHtmlEscaped();
}

QString classOf(std::optional<LinkStatus> mark) {
    if (!mark)
        return {};
    switch (*mark) {
    case LinkStatus::Broken:
    case LinkStatus::Blocked: return R"( class="bad")";
    case LinkStatus::Warning: return R"( class="warning")";
    case LinkStatus::Fine: return R"( class="fine")";
    default: return R"( class="quiet")";
    }
}

QString element(const QString& tag, const QString& text, std::optional<LinkStatus> mark = {}) {
    return u'<' + tag + classOf(mark) + u'>' + escaped(text) + "</" + tag + ">\n";
}

QString linkTo(const QString& anchor, const QString& text) {
    return "<a href=\"#" + anchor + "\">" + escaped(text) + "</a>";
}

QString contents(const QString& title, const Document& document) {
    QString html = "<nav>" + element("strong", title) + "<ul>\n";
    for (const Block& block : document) {
        if (!block.anchor.isEmpty())
            html += "<li>" + linkTo(block.anchor, block.text) + "</li>\n";
    }
    return html + "</ul></nav>\n";
}

QString tableRow(const std::vector<Cell>& cells, const QString& cellTag) {
    QString html = "<tr>";
    for (const Cell& cell : cells)
        html += cell.link.isEmpty() ? element(cellTag, cell.text, cell.mark)
                                    : QString("<td>" + linkTo(cell.link, cell.text) + "</td>");
    return html + "</tr>";
}

QString table(const Block& block) {
    QString html = "<table>\n<colgroup>";
    for (const int width : block.widths)
        html += QString(R"(<col style="width:%1%">)").arg(width);
    html += "</colgroup>\n";
    for (const std::vector<Cell>& row : block.rows) {
        if (&row == &block.rows.front())
            html += "<thead>" + tableRow(row, "th") + "</thead>\n";
        else
            html += tableRow(row, "td") + u'\n';
    }
    return html + "</table>\n";
}

QString render(const Block& block, const Document& document) {
    switch (block.kind) {
    case Block::Kind::Title: return element("h1", block.text);
    case Block::Kind::Heading:
        return element("h2", block.text, block.mark)
            .insert(3, block.anchor.isEmpty() ? QString() : " id=\"" + block.anchor + u'"');
    case Block::Kind::Contents: return contents(block.text, document);
    case Block::Kind::Subheading: return element("h3", block.text, block.mark);
    case Block::Kind::Strong: return "<p>" + element("strong", block.text, block.mark).trimmed() + "</p>\n";
    case Block::Kind::Text: return element("p", block.text);
    case Block::Kind::Quiet: return element("p", block.text, LinkStatus::NotNeeded);
    case Block::Kind::Code: return element("pre", block.text);
    case Block::Kind::Table: return table(block);
    case Block::Kind::Graph:
        return "<figure>" + toInlineSvg(block.graph, layOut(block.graph)) +
               element("figcaption", block.text) + "</figure>\n";
    case Block::Kind::BeginFold: return "<details>" + element("summary", block.text);
    case Block::Kind::EndFold: return "</details>\n";
    }
    return {};
}

} // namespace

QString toHtml(const Document& document) {
    QString body;
    for (const Block& block : document)
        body += render(block, document);
    QFile page(":/tables/report.html");
    if (!page.open(QIODevice::ReadOnly))
        return body;
    return QString::fromUtf8(page.readAll())
        .replace("{language}", currentLanguage().replace(u'_', u'-'))
        .replace("{title}", Text::tr("EnvScope report"))
        .replace("{report}", body);
}

} // namespace envscope
