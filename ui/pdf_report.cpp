#include "ui/pdf_report.h"

#include "core/base/input_error.h"
#include "core/report/scan_document.h"
#include "core/report/text.h"
#include "core/report/text_report.h"
#include "ui/graph/graph_painting.h"
#include "ui/pdf_bookmarks.h"
#include "ui/widgets/status_icon.h"

#include <QBuffer>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QPainter>
#include <QPdfWriter>
#include <QTextLayout>

#include <algorithm>

namespace envscope::ui {
namespace {

/// Lengths are in pixels at this resolution, as the graph's are.
constexpr int dotsPerInch = 96;
constexpr double footerHeight = 28;
constexpr double cellGap = 8;

struct Style {
    int pixels = 12;
    bool isBold = false;
    bool isCode = false;
    double spaceAbove = 4;
    /// What must fit below it on the page, so that a heading is never the last line.
    double keeps = 0;

    double lineHeight() const { return pixels * 1.4; }
};

Style styleOf(Block::Kind kind) {
    switch (kind) {
    case Block::Kind::Title: return {.pixels = 24, .isBold = true};
    case Block::Kind::Heading: return {.pixels = 17, .isBold = true, .spaceAbove = 22, .keeps = 90};
    case Block::Kind::Subheading: return {.pixels = 13, .isBold = true, .spaceAbove = 14, .keeps = 80};
    case Block::Kind::Strong:
    case Block::Kind::BeginFold: return {.isBold = true, .spaceAbove = 7, .keeps = 40};
    case Block::Kind::Code: return {.pixels = 10, .isCode = true};
    case Block::Kind::Table:
    case Block::Kind::Graph: return {.pixels = 10, .spaceAbove = 3};
    default: return {};
    }
}

QFont fontOf(const Style& style) {
    QFont font = QGuiApplication::font();
    if (style.isCode)
        font.setFamilies(
            {"Consolas", "DejaVu Sans Mono", QFontDatabase::systemFont(QFontDatabase::FixedFont).family()});
    else
        font.setFamilies({"Segoe UI", "DejaVu Sans", "Microsoft YaHei", font.family()});
    font.setPixelSize(style.pixels);
    font.setBold(style.isBold);
    font.setHintingPreference(QFont::PreferNoHinting);
    // A ligature would be copied out of the PDF as one strange character, and break a path.
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

using Drawing = std::function<void(QPainter&)>;

/// Lays everything out before anything is drawn, since each page tells how many there are.
class Typesetter {
public:
    explicit Typesetter(const QSizeF& page) : width_(page.width()), height_(page.height() - footerHeight) {}

    const std::vector<std::vector<Drawing>>& pages() const { return pages_; }
    /// Their heights are in pixels from the top.
    const std::vector<Bookmark>& bookmarks() const { return bookmarks_; }

    /// `remark` takes the last line.
    void endAfter(size_t count, const QString& remark) {
        pages_.resize(std::min(count, pages_.size()));
        std::erase_if(bookmarks_, [&](const Bookmark& each) { return each.page >= count; });
        write({0, height_ + 10}, remark, fontOf({.pixels = 10}), LinkStatus::NotNeeded);
    }

    void add(const Block& block) {
        const Style style = styleOf(block.kind);
        if (block.kind == Block::Kind::Table) {
            addTable(block, style);
        } else if (block.kind == Block::Kind::Graph) {
            addGraph(block.graph);
            addRow({{block.text, LinkStatus::NotNeeded}}, {100}, style);
        } else if (block.kind == Block::Kind::Quiet) {
            addRow({{block.text, LinkStatus::NotNeeded}}, {100}, style);
        } else if (block.kind != Block::Kind::EndFold && block.kind != Block::Kind::Contents) {
            addRow({{block.text, block.mark}}, {100}, style);
        }
        if (block.kind <= Block::Kind::Subheading)
            bookmarks_.push_back({printable(block.text), pages_.size() - 1, y_ - 2 * style.lineHeight()});
    }

private:
    /// Qt does not know that a path may break after a backslash.
    static QStringList wrapped(const QString& text, const QFont& font, double width) {
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAnywhere);
        option.setUseDesignMetrics(true);
        QStringList lines;
        for (QString rest : printableLines(text)) {
            do {
                // No line holds more, and laying out all the rest for each would be slow.
                constexpr qsizetype longestLine = 400;
                QTextLayout layout(rest.left(longestLine), font);
                layout.setTextOption(option);
                layout.beginLayout();
                QTextLine line = layout.createLine();
                line.setLineWidth(width);
                const qsizetype fits = std::max(1, line.textLength());
                layout.endLayout();
                const QStringView head = QStringView(rest).left(fits);
                const qsizetype gap =
                    std::max({head.lastIndexOf(u' '), head.lastIndexOf(u'\\'), head.lastIndexOf(u'/')});
                const qsizetype length = fits < rest.size() && gap > fits / 3 ? gap + 1 : fits;
                lines.append(rest.left(length));
                rest.remove(0, length);
            } while (!rest.isEmpty());
        }
        return lines;
    }

    void makeRoom(double height) {
        if (y_ + height > height_ && y_ > 0) {
            pages_.emplace_back();
            y_ = 0;
        }
    }

    /// A row that is taller than a few lines may go on over the page.
    void addRow(const std::vector<Cell>& cells, const std::vector<int>& widths, const Style& style) {
        const qsizetype linesKeptTogether = style.isCode ? 2 : 6;
        const QFont font = fontOf(style);
        const double inset = style.isCode ? 5 : 0;
        std::vector<QStringList> columns;
        qsizetype count = 0;
        for (size_t column = 0; column < cells.size(); ++column) {
            columns.push_back(
                wrapped(cells[column].text, font, width_ * widths.at(column) / 100 - cellGap - inset));
            count = std::max(count, columns.back().size());
        }
        if (y_ > 0)
            y_ += style.spaceAbove;
        makeRoom(static_cast<double>(std::min(count, linesKeptTogether)) * style.lineHeight() + style.keeps);
        for (qsizetype line = 0; line < count; ++line) {
            makeRoom(style.lineHeight());
            if (style.isCode)
                fill({0, y_, width_, style.lineHeight() + 0.3}, 0xf4f4f4);
            double x = inset;
            for (size_t column = 0; column < cells.size(); ++column) {
                write({x, y_ + style.pixels * 1.05}, columns[column].value(line), font, cells[column].mark);
                x += width_ * widths.at(column) / 100;
            }
            y_ += style.lineHeight();
        }
    }

    void write(const QPointF& baseline, const QString& text, const QFont& font,
               std::optional<LinkStatus> mark) {
        const QColor colour = mark ? colourOf(*mark, paper_) : paper_.color(QPalette::WindowText);
        pages_.back().emplace_back([=](QPainter& painter) {
            painter.setFont(font);
            painter.setPen(colour);
            painter.drawText(baseline, text);
        });
    }

    void fill(const QRectF& area, QRgb colour) {
        pages_.back().emplace_back(
            [=](QPainter& painter) { painter.fillRect(area, QColor::fromRgb(colour)); });
    }

    void addTable(const Block& table, const Style& style) {
        y_ += 4;
        for (const std::vector<Cell>& row : table.rows) {
            Style own = style;
            own.isBold = &row == &table.rows.front();
            own.keeps = own.isBold ? 50 : 0;
            addRow(row, table.widths, own);
            y_ += 3;
            fill({0, y_, width_, 0.5}, 0xc8c8c8);
        }
    }

    void addGraph(const DllGraph& graph) {
        const GraphLayout layout = layOut(graph);
        const double caption = 30;
        const double scale =
            std::min({0.8, width_ / layout.size.width(), (height_ - caption) / layout.size.height()});
        makeRoom(layout.size.height() * scale + caption);
        pages_.back().emplace_back([graph, layout, scale, top = y_](QPainter& painter) {
            painter.save();
            painter.translate(0, top);
            painter.scale(scale, scale);
            for (size_t edge = 0; edge < graph.edges.size(); ++edge)
                paintEdge(painter, styleOf(graph.edges[edge], Shade::Light), layout.edges[edge],
                          {{}, layout.size});
            for (size_t node = 0; node < graph.nodes.size(); ++node) {
                const NodeStyle style = styleOf(graph.nodes[node], Shade::Light);
                paintNodeBox(painter, style, layout.nodes[node]);
                paintNodeText(painter, style, graph.nodes[node], layout.nodes[node]);
            }
            painter.restore();
        });
        y_ += layout.size.height() * scale;
    }

    double width_;
    double height_;
    double y_ = 0;
    QPalette paper_{Qt::white, Qt::white};
    std::vector<std::vector<Drawing>> pages_{1};
    std::vector<Bookmark> bookmarks_;
};

/// Leaves out what can best be spared until it fits.
Typesetter typeset(const Document& document, const QSizeF& size, size_t maxPages) {
    const int sparest = std::ranges::max_element(document, {}, &Block::spareness)->spareness;
    for (int kept = sparest;; --kept) {
        Typesetter typesetter(size);
        for (const Block& block : document) {
            if (block.spareness <= kept)
                typesetter.add(block);
        }
        const bool fits = typesetter.pages().size() <= maxPages;
        if (!fits && kept > 0)
            continue;
        if (!fits || kept < sparest)
            typesetter.endAfter(maxPages,
                                Text::tr("Some details are left out here. The HTML report has them all."));
        return typesetter;
    }
}

} // namespace

QByteArray toPdf(const Scan& shared, Paper paper) {
    constexpr size_t pagesForOne = 4;
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter writer(&bytes);
    writer.setResolution(dotsPerInch);
    writer.setTitle(Text::tr("EnvScope report"));
    writer.setCreator("EnvScope");
    writer.setPageLayout(QPageLayout(QPageSize(paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter),
                                     QPageLayout::Portrait, {16, 16, 16, 12}, QPageLayout::Millimeter));
    const QSizeF size = writer.pageLayout().paintRectPixels(dotsPerInch).size();
    const Typesetter typesetter =
        typeset(wholeReport(shared), size, shared.environments.size() == 1 ? pagesForOne : SIZE_MAX);

    QPainter painter;
    if (QFontDatabase::families().isEmpty() || !painter.begin(&writer))
        throw InputError(Message::tr("A PDF needs at least one font to be installed."));
    const auto& pages = typesetter.pages();
    for (size_t page = 0; page < pages.size(); ++page) {
        if (page > 0)
            writer.newPage();
        for (const Drawing& draw : pages[page])
            draw(painter);
        painter.setFont(fontOf({.pixels = 10}));
        painter.setPen(Qt::darkGray);
        painter.drawText(QRectF({}, size), Qt::AlignBottom | Qt::AlignHCenter,
                         Text::tr("Page %1 of %2").arg(page + 1).arg(pages.size()));
    }
    painter.end();
    std::vector<Bookmark> bookmarks = typesetter.bookmarks();
    const QPageLayout layout = writer.pageLayout();
    for (Bookmark& bookmark : bookmarks)
        bookmark.height = layout.fullRectPoints().height() - layout.marginsPoints().top() -
                          bookmark.height * 72 / dotsPerInch;
    return withBookmarks(bytes.data(), bookmarks);
}

} // namespace envscope::ui
