#include "core/imports/process/stated_values.h"

#include "core/python/outline/outline.h"

namespace envscope {
namespace {

using syntax::Kind;

QString textOf(const syntax::Node& node) {
    return QString::fromUtf8(QByteArrayView(node.text()));
}

QString constantOf(const syntax::Node& node) {
    switch (node.kind()) {
    case Kind::String: return textOf(node);
    case Kind::Integer: return QString::number(node.number());
    case Kind::True: return "True";
    case Kind::False: return "False";
    default: return {};
    }
}

} // namespace

StatedValues::StatedValues(const Disk& disk, const QString& file) {
    gather(Outline(disk.readText(file).value_or(QString()).toUtf8(), {}).body());
}

void StatedValues::add(const syntax::Node& name, const syntax::Node& value) {
    if (values_.value(textOf(name)).isEmpty())
        values_.insert(textOf(name), constantOf(value));
}

void StatedValues::gather(const syntax::Node& node) {
    const std::span<const syntax::Node> parts = node.children();
    if (node.is(Kind::Assign) && node[0].is(Kind::Name))
        add(node[0], parts.back());
    else if ((node.is(Kind::Pair) || node.is(Kind::Tuple)) && parts.size() == 2 && node[0].is(Kind::String))
        add(node[0], node[1]);
    for (const syntax::Node& part : parts)
        gather(part);
}

} // namespace envscope
