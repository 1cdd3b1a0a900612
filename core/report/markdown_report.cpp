#include "core/report/document.h"
#include "core/report/text_report.h"

#include <QRegularExpression>

namespace envscope {
namespace {

/// More backticks than any run in the text, so that the text cannot close them.
QString fenceFor(const QString& text, qsizetype least) {
    static const QRegularExpression run("`+");
    for (const QRegularExpressionMatch& match : run.globalMatch(text))
        least = std::max(least, match.capturedLength() + 1);
    return {least, u'`'};
}

QString codeSpan(const QString& text) {
    const QString fence = fenceFor(text, 1);
    const QString gap = text.contains(u'`') ? " " : "";
    return fence + gap + text + gap + fence;
}

/// A word that could be markup, a link or a mention goes in a code span. A backslash would not stop GitHub's
/// mentions, and would double those of every path.
QString asText(const QString& text) {
    static const QRegularExpression harmless(
        R"(^(?!.*(?:://|www\.|:\w+:))[\p{L}\p{M}\p{N}.,;:'"()/%?+=·…-]+\z)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression opensAList(R"(^(?:[+=-]+|\d+[.)])\z)");
    QStringList parts;
    QStringList quoted;
    const auto closeSpan = [&] {
        if (!quoted.isEmpty())
            parts.append(codeSpan(std::exchange(quoted, {}).join(u' ')));
    };
    for (const QString& word : printableLines(text).join(u' ').split(u' ', Qt::SkipEmptyParts)) {
        if (!harmless.match(word).hasMatch() || (parts.isEmpty() && opensAList.match(word).hasMatch())) {
            quoted.append(word);
        } else {
            closeSpan();
            parts.append(word);
        }
    }
    closeSpan();
    return parts.join(u' ');
}

QString table(const Block& block) {
    QStringList lines;
    for (const std::vector<Cell>& row : block.rows) {
        QString line = "|";
        for (const Cell& cell : row) {
            // A bar ends a cell even inside a code span.
            QStringList parts = QString(cell.text).replace(u'|', u'¦').split(u'\n');
            for (QString& part : parts)
                part = asText(part);
            line += u' ' + parts.join("<br>") + " |";
        }
        lines.append(line);
        if (lines.size() == 1)
            lines.append(u'|' + QString("---|").repeated(std::ssize(row)));
    }
    return lines.join(u'\n');
}

QString render(const Block& block) {
    switch (block.kind) {
    case Block::Kind::Title: return "## " + asText(block.text);
    case Block::Kind::Heading: return "### " + asText(block.text);
    case Block::Kind::Subheading: return "#### " + asText(block.text);
    case Block::Kind::Strong: return "**" + asText(block.text) + "**";
    case Block::Kind::Text:
    case Block::Kind::Quiet: return asText(block.text);
    case Block::Kind::Code: {
        const QString fence = fenceFor(block.text, 3);
        return fence + "text\n" + printableLines(block.text).join(u'\n') + u'\n' + fence;
    }
    case Block::Kind::Table: return table(block);
    case Block::Kind::Graph:
    case Block::Kind::Contents: break;
    case Block::Kind::BeginFold:
        return "<details><summary>" + printable(block.text).toHtmlEscaped() + "</summary>";
    case Block::Kind::EndFold: return "</details>";
    }
    return {};
}

} // namespace

QString toMarkdown(const Document& document) {
    QStringList parts;
    for (const Block& block : document)
        parts.append(render(block));
    parts.removeAll(QString());
    return parts.join("\n\n") + u'\n';
}

} // namespace envscope
