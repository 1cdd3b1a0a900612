#pragma once

#include <QString>

#include <yaml-cpp/yaml.h>

namespace envscope {

/// Far above any of conda's real files. The parser needs a hundred times a text's size.
constexpr qsizetype maxYamlLength = 100'000;

/// Throws InputError.
YAML::Node parseYaml(const QString& text);

} // namespace envscope
