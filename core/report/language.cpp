#include "core/report/language.h"

#include "core/base/input_error.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

namespace envscope {
namespace {

/// Qt's own words that EnvScope shows. Listed here, they get into its translations.
[[maybe_unused]] constexpr std::array wordsOfQt{
    QT_TRANSLATE_NOOP("QCommandLineParser", "Options:"),
    QT_TRANSLATE_NOOP("QCommandLineParser", "Unknown option '%1'."),
    QT_TRANSLATE_NOOP("QCommandLineParser", "Missing value after '%1'."),
    QT_TRANSLATE_NOOP("QPlatformTheme", "OK"),
    QT_TRANSLATE_NOOP("QPlatformTheme", "Cancel"),
    QT_TRANSLATE_NOOP("QPlatformTheme", "Close"),
    QT_TRANSLATE_NOOP("QLineEdit", "&Undo"),
    QT_TRANSLATE_NOOP("QLineEdit", "&Redo"),
    QT_TRANSLATE_NOOP("QLineEdit", "Cu&t"),
    QT_TRANSLATE_NOOP("QLineEdit", "&Copy"),
    QT_TRANSLATE_NOOP("QLineEdit", "&Paste"),
    QT_TRANSLATE_NOOP("QLineEdit", "Delete"),
    QT_TRANSLATE_NOOP("QLineEdit", "Select All"),
    QT_TRANSLATE_NOOP("QWidgetTextControl", "&Undo"),
    QT_TRANSLATE_NOOP("QWidgetTextControl", "&Redo"),
    QT_TRANSLATE_NOOP("QWidgetTextControl", "Cu&t"),
    QT_TRANSLATE_NOOP("QWidgetTextControl", "&Copy"),
    QT_TRANSLATE_NOOP("QWidgetTextControl", "&Paste"),
    QT_TRANSLATE_NOOP("QWidgetTextControl", "Delete"),
    QT_TRANSLATE_NOOP("QWidgetTextControl", "Select All")};

/// Empty for a language that EnvScope does not speak.
QString languageOf(const QString& name) {
    const QLocale locale(name.trimmed());
    if (locale.language() == QLocale::Chinese && locale.script() == QLocale::SimplifiedHanScript)
        return "zh_CN";
    const QString code = QLocale::languageToCode(locale.language());
    return languages().contains(code) ? code : QString();
}

QString systemsLanguage() {
    for (const QString& name : QLocale::system().uiLanguages()) {
        if (QString language = languageOf(name); !language.isEmpty())
            return language;
    }
    return "en";
}

QTranslator* installedTranslator() {
    return QCoreApplication::instance()->findChild<QTranslator*>();
}

} // namespace

QStringList languages() {
    return {"en", "de", "zh_CN"};
}

void useLanguage(const QString& name) {
    const QString language = name.isEmpty() ? systemsLanguage() : languageOf(name);
    if (language.isEmpty())
        throw InputError(Message::tr("--language must be en, de or zh_CN."));
    delete installedTranslator();
    if (language == u"en")
        return;
    auto* translator = new QTranslator(QCoreApplication::instance());
    translator->setObjectName(language);
    if (translator->load(":/translations/envscope_" + language + ".qm"))
        QCoreApplication::installTranslator(translator);
}

QString currentLanguage() {
    const QTranslator* translator = installedTranslator();
    return translator == nullptr ? "en" : translator->objectName();
}

} // namespace envscope
