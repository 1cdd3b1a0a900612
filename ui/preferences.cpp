#include "ui/preferences.h"

#include <QSettings>

namespace envscope::ui {
namespace {

constexpr int formatVersion = 1;

} // namespace

Preferences Preferences::read(const QString& file) {
    const QSettings settings(file, QSettings::IniFormat);
    return {settings.value("added_folders").toStringList(), settings.value("dismissed").toStringList(),
            settings.value("window_geometry").toByteArray()};
}

bool Preferences::write(const QString& file) const {
    QSettings settings(file, QSettings::IniFormat);
    settings.setValue("format", qMax(formatVersion, settings.value("format").toInt()));
    settings.setValue("added_folders", addedFolders);
    settings.setValue("dismissed", dismissed);
    settings.setValue("window_geometry", windowGeometry);
    settings.sync();
    return settings.status() == QSettings::NoError;
}

} // namespace envscope::ui
