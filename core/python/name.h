#pragma once

#include <QString>

namespace envscope {

/// The form in which names of packages and extras are compared (PEP 503): "Ruamel_.YAML" is "ruamel-yaml".
QString normalName(QStringView name);

bool isModuleName(const QString& dottedName);

} // namespace envscope
