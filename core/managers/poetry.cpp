#include "core/managers/poetry.h"

#include "core/base/ospath.h"
#include "core/inventory/locators/locators.h"
#include "core/inventory/toml.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QUrl>

namespace envscope {
namespace {

class Configuration {
public:
    Configuration(const Machine& machine, const QString& project) : machine_(machine) {
        const QString folder = poetryConfigFolder(machine);
        for (const QString& file : {ospath::join(project, "poetry.toml"), ospath::join(folder, "auth.toml"),
                                    ospath::join(folder, "config.toml")})
            files_.append(readToml(machine.disk(), file));
    }

    QString value(const QString& table, const QString& source, const QString& key) const {
        static const QRegularExpression separator(R"(\W)");
        QString found = machine_.variable(
            QStringList{"poetry", table, source, key}.join(u'_').toUpper().replace(separator, "_"));
        for (const QJsonObject& file : files_) {
            if (found.isEmpty())
                found = file[table][source][key].toString();
        }
        return found;
    }

private:
    const Machine& machine_;
    QList<QJsonObject> files_;
};

} // namespace

QMap<QString, QString> pipSettingsFor(const Machine& machine, const LockedProject& project) {
    const Configuration configuration(machine, project.folder());
    QMap<QString, QString> variables;
    QMap<QString, QStringList> byPriority;
    const QJsonArray sources = project.settings().value("source").toArray();
    for (const QJsonValue source : sources) {
        const QString name = source["name"].toString();
        QUrl url(source["url"].toString("https://pypi.org/simple"));
        if (const QString user = configuration.value("http-basic", name, "username"); !user.isEmpty()) {
            url.setUserName(user);
            url.setPassword(configuration.value("http-basic", name, "password"));
        }
        byPriority[source["priority"].toString("primary")].append(url.toString(QUrl::FullyEncoded));
        for (const QString& key : QStringList{"cert", "client-cert"}) {
            if (const QString file = configuration.value("certificates", name, key); !file.isEmpty())
                variables.insert("PIP_" + key.toUpper().replace(u'-', u'_'), file);
        }
    }
    // A primary source takes the place of PyPI.
    QStringList primary = byPriority["default"] + byPriority["primary"];
    if (!primary.isEmpty()) {
        variables.insert("PIP_INDEX_URL", primary.takeFirst());
        variables.insert("PIP_NO_INDEX", {});
    }
    if (const QStringList further = primary + byPriority["secondary"] + byPriority["supplemental"];
        !further.isEmpty())
        variables.insert("PIP_EXTRA_INDEX_URL", further.join(u' '));
    return variables;
}

} // namespace envscope
