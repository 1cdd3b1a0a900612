#include "core/inventory/venv_config.h"

#include "core/base/message.h"
#include "core/base/ospath.h"
#include "core/machine/code_page.h"

namespace envscope {
namespace {

/// A venv made from a venv may name the other's `Scripts` as its home, and launchers then chain.
constexpr int maxLauncherChain = 8;

QHash<QString, QString> readSettings(const QString& text) {
    QHash<QString, QString> settings;
    for (const QString& line : QString(text).replace(u'\r', u'\n').split(u'\n')) {
        const QString key = line.section(u'=', 0, 0).trimmed().toLower();
        // The launcher takes the first `home`, and `site` the last of any other key.
        if (line.contains(u'=') && (key != u"home" || !settings.contains(key)))
            settings.insert(key, line.section(u'=', 1).trimmed());
    }
    return settings;
}

VenvConfig readFile(const Disk& disk, const QString& prefix, const QString& path) {
    const std::optional<QString> text = disk.readText(path);
    VenvConfig config{.path = path, .isReadable = text.has_value()};
    if (!text)
        return config;
    if (ospath::matches(path, u"*orig-prefix.txt")) {
        config.home = ospath::clean(text->trimmed());
        config.includesSystemPackages =
            !disk.isFile(ospath::join(prefix, R"(Lib\no-global-site-packages.txt)"));
        config.madeByVirtualenv = true;
        return config;
    }

    const std::optional<MappedFile> mapped = disk.map(path).value;
    config.isUndecodable = mapped && !decodeStrictly(mapped->bytes, utf8CodePage);
    const auto settings = readSettings(*text);
    const QString home = settings.value("home");
    if (home.isEmpty())
        disk.notices().add(path, Message::tr("It has no \"home =\" line to say which Python it uses."));
    else
        config.home = ospath::join(prefix, home);
    if ((home.contains(u'"') || home.contains(u" #") || home.contains(u" ;")) && !disk.isFolder(config.home))
        disk.notices().add(
            path,
            Message::tr(
                "Its \"home =\" line has quotes or a comment, which Python takes as part of the path."));
    config.version = QVersionNumber::fromString(settings.value("version", settings.value("version_info")));
    config.includesSystemPackages = ospath::same(settings.value("include-system-site-packages", "true"), u"true");
    config.madeByUv = settings.contains("uv");
    config.madeByVirtualenv = settings.contains("virtualenv");
    return config;
}

} // namespace

QString findVenvConfig(const Disk& disk, const QString& prefix) {
    if (QString config = disk.file(ospath::join(prefix, "pyvenv.cfg")); !config.isEmpty())
        return config;
    // virtualenv wrote this file instead until its version 20.
    return disk.file(ospath::join(prefix, R"(Lib\orig-prefix.txt)"));
}

std::optional<VenvConfig> readVenvConfig(const Disk& disk, const QString& prefix) {
    const QString path = findVenvConfig(disk, prefix);
    if (path.isEmpty())
        return std::nullopt;
    VenvConfig config = readFile(disk, prefix, path);
    for (int hop = 0; hop < maxLauncherChain && ospath::same(ospath::name(config.home), u"Scripts"); ++hop) {
        const QString outerPrefix = ospath::parent(config.home);
        const QString outer = findVenvConfig(disk, outerPrefix);
        if (outer.isEmpty())
            break;
        config.home = readFile(disk, outerPrefix, outer).home;
    }
    return config;
}

} // namespace envscope
