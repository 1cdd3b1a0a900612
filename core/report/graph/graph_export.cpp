#include "core/report/graph/graph_export.h"

#include "core/report/graph/node_style.h"
#include "core/report/text_report.h"

#include <QXmlStreamWriter>

namespace envscope {
namespace {

QString colourName(quint32 colour) {
    return QString("#%1").arg(colour, 6, 16, QChar(u'0'));
}

QString number(double value) {
    return QString::number(value, 'f', 1);
}

QString pointText(double x, double y) {
    return number(x) + u',' + number(y) + u' ';
}

void startElement(QXmlStreamWriter& svg, const QString& name,
                  std::initializer_list<std::pair<const char*, QString>> attributes) {
    svg.writeStartElement(name);
    for (const auto& [attribute, value] : attributes) {
        if (!value.isEmpty())
            svg.writeAttribute(attribute, value);
    }
}

/// A page's style sheet may put these in the place of the light colours.
QString inTheDark(const QString& fill, const QString& stroke) {
    return "--dark-fill:" + fill + ";--dark-stroke:" + stroke;
}

void writeEdge(QXmlStreamWriter& svg, const GraphEdge& edge, const std::vector<QPointF>& points) {
    const EdgeStyle style = styleOf(edge, Shade::Light);
    const QString dark = colourName(styleOf(edge, Shade::Dark).colour);
    QString curve = u'M' + pointText(points.front().x(), points.front().y());
    for (size_t i = 1; i < points.size(); ++i) {
        const double middle = (points[i - 1].x() + points[i].x()) / 2;
        curve += u'C' + pointText(middle, points[i - 1].y()) + pointText(middle, points[i].y()) +
                 pointText(points[i].x(), points[i].y());
    }
    QString dashes;
    if (!style.dashes.isEmpty())
        dashes = pointText(style.dashes[0], style.dashes[1]);
    startElement(svg, "path",
                 {{"d", curve},
                  {"fill", "none"},
                  {"stroke", colourName(style.colour)},
                  {"stroke-width", number(style.width)},
                  {"stroke-dasharray", dashes},
                  {"style", inTheDark("none", dark)}});
    svg.writeEndElement();

    QString head;
    for (const QPointF& corner : arrowHeadOf(points))
        head += pointText(corner.x(), corner.y());
    startElement(svg, "polygon",
                 {{"points", head}, {"fill", colourName(style.colour)}, {"style", inTheDark(dark, "none")}});
    svg.writeEndElement();
}

void writeNode(QXmlStreamWriter& svg, const GraphNode& node, const QRectF& box) {
    const NodeStyle style = styleOf(node, Shade::Light);
    const NodeStyle dark = styleOf(node, Shade::Dark);
    startElement(svg, "g",
                 {{"fill", colourName(style.text)}, {"style", inTheDark(colourName(dark.text), "none")}});
    svg.writeTextElement("title", printable(node.pathOrName()));
    startElement(svg, "rect",
                 {{"x", number(box.x())},
                  {"y", number(box.y())},
                  {"width", number(box.width())},
                  {"height", number(box.height())},
                  {"rx", number(style.cornerRadius)},
                  {"fill", colourName(style.fill)},
                  {"stroke", colourName(style.border)},
                  {"stroke-width", number(style.borderWidth)},
                  {"stroke-dasharray", style.isDashed ? "5 3" : ""},
                  {"style", inTheDark(colourName(dark.fill), colourName(dark.border))}});
    svg.writeEndElement();
    const auto writeLine = [&](const QString& text, double baseline, const char* size) {
        startElement(
            svg, "text",
            {{"x", number(box.center().x())}, {"y", number(box.y() + baseline)}, {"font-size", size}});
        svg.writeCharacters(text);
        svg.writeEndElement();
    };
    writeLine(shortName(node), 18, "12");
    writeLine(captionOf(node), 33, "10");
    svg.writeEndElement();
}

QString dotText(const QString& text) {
    return printable(text).replace(u'\\', R"(\\)").replace(u'"', R"(\")").replace(u'&', "&amp;");
}

QString dotStyleOf(const NodeStyle& style) {
    QString words = "filled";
    if (style.cornerRadius > 2)
        words += ",rounded";
    if (style.isDashed)
        words += ",dashed";
    return words;
}

QString dotStyleOf(RequestKind kind) {
    switch (kind) {
    case RequestKind::RunTime: return "dashed";
    case RequestKind::Delayed: return "dotted";
    default: return "solid";
    }
}

QString draw(const DllGraph& graph, const GraphLayout& layout, bool isInline) {
    QString text;
    QXmlStreamWriter svg(&text);
    svg.setAutoFormatting(!isInline);
    startElement(svg, "svg",
                 {{"xmlns", isInline ? "" : "http://www.w3.org/2000/svg"},
                  {"width", number(layout.size.width())},
                  {"height", number(layout.size.height())},
                  {"viewBox", "0 0 " + pointText(layout.size.width(), layout.size.height()).trimmed()},
                  {"font-family", "Segoe UI, sans-serif"},
                  {"text-anchor", "middle"}});
    if (!isInline) {
        startElement(svg, "rect", {{"width", "100%"}, {"height", "100%"}, {"fill", "#ffffff"}});
        svg.writeEndElement();
    }
    for (size_t edge = 0; edge < graph.edges.size(); ++edge)
        writeEdge(svg, graph.edges[edge], layout.edges[edge]);
    for (size_t node = 0; node < graph.nodes.size(); ++node)
        writeNode(svg, graph.nodes[node], layout.nodes[node]);
    svg.writeEndDocument();
    return text;
}

} // namespace

QByteArray toSvg(const DllGraph& graph, const GraphLayout& layout) {
    return draw(graph, layout, false).toUtf8();
}

QString toInlineSvg(const DllGraph& graph, const GraphLayout& layout) {
    return draw(graph, layout, true);
}

QByteArray toDot(const DllGraph& graph) {
    QString dot = "digraph dlls {\n  rankdir=LR;\n  node [shape=box, fontname=\"Segoe UI\"];\n";
    for (size_t index = 0; index < graph.nodes.size(); ++index) {
        const GraphNode& node = graph.nodes[index];
        const NodeStyle style = styleOf(node, Shade::Light);
        dot +=
            QString("  n%1 [label=\"%2\\n%3\", tooltip=\"%4\", style=\"%5\", fillcolor=\"%6\", color=\"%7\", "
                    "fontcolor=\"%8\", penwidth=%9];\n")
                .arg(QString::number(index), dotText(node.name), dotText(captionOf(node)), dotText(node.path),
                     dotStyleOf(style), colourName(style.fill), colourName(style.border),
                     colourName(style.text), number(style.borderWidth));
    }
    for (const GraphEdge& edge : graph.edges) {

        dot += QString("  n%1 -> n%2 [style=%3, color=\"%4\"];\n")
                   .arg(QString::number(edge.from), QString::number(edge.to), dotStyleOf(edge.kind),
                        colourName(styleOf(edge, Shade::Light).colour));
    }
    return dot.toUtf8() + "}\n";
}

} // namespace envscope
