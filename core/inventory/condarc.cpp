#include "core/inventory/condarc.h"

#include "core/base/input_error.h"
#include "core/inventory/yaml.h"

namespace envscope {
namespace {

QStringList foldersUnder(const YAML::Node& settings, const char* key) {
    const YAML::Node list = settings[key];
    if (!list.IsDefined() || list.IsNull())
        return {};
    const Message refusal = Message::tr("Its %1 is not a list of folders.").arg(as::text(key));
    if (!list.IsSequence())
        throw InputError(refusal);

    QStringList folders;
    qsizetype length = 0;
    for (const YAML::Node& item : list) {
        if (item.IsNull())
            continue;
        if (!item.IsScalar())
            throw InputError(refusal);
        folders.append(QString::fromStdString(item.Scalar()));
        // Aliases can repeat one long text many thousand times.
        length += folders.last().size();
        if (length > maxYamlLength)
            throw InputError(refusal);
    }
    return folders;
}

QStringList envsDirsIn(const YAML::Node& settings) {
    if (settings.IsNull())
        return {};
    if (!settings.IsMap())
        throw InputError(Message::tr("It does not hold YAML settings of the form name: value."));
    return foldersUnder(settings, "envs_dirs") + foldersUnder(settings, "envs_path");
}

} // namespace

QStringList readEnvsDirs(const Disk& disk, const QString& path) {
    const std::optional<QString> text = disk.readText(path);
    if (!text)
        return {};
    try {
        return envsDirsIn(parseYaml(*text));
    } catch (const InputError& error) {
        disk.notices().add(disk.file(path), error.message());
        return {};
    }
}

} // namespace envscope
