#include "core/inventory/yaml.h"

#include "core/base/input_error.h"

#include <yaml-cpp/depthguard.h>

namespace envscope {

YAML::Node parseYaml(const QString& text) {
    if (text.size() > maxYamlLength)
        throw InputError(
            Message::tr("It has over %1 characters, the limit for conda's settings, and was not read.")
                .arg(maxYamlLength));
    try {
        return YAML::Load(text.toStdString());
    } catch (const YAML::DeepRecursion&) {
        throw InputError(Message::tr("It is nested too deeply, and was not read."));
    } catch (const YAML::Exception& error) {
        throw InputError(Message::tr("It is not valid YAML: %1, in line %2.")
                             .arg(as::text(QString::fromStdString(error.msg)), error.mark.line + 1));
    }
}

} // namespace envscope
