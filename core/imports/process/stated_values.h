#pragma once

#include "core/machine/disk.h"

#include <QHash>

namespace envscope {

namespace syntax {
class Node;
}

/// The constants that a build wrote into a Python file, as `name = …`, `'name': …` or `('name', …)`.
class StatedValues {
public:
    /// It has none if the file cannot be read.
    StatedValues(const Disk& disk, const QString& file);

    /// A string, a number, "True" or "False"; empty for anything else.
    QString operator[](const QString& name) const { return values_.value(name); }

private:
    void gather(const syntax::Node& node);
    void add(const syntax::Node& name, const syntax::Node& value);

    QHash<QString, QString> values_;
};

} // namespace envscope
