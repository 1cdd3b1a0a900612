#include "core/python/direct_url.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace envscope {
namespace {

QString hashOf(const QJsonObject& archive) {
    const QJsonObject hashes = archive["hashes"].toObject();
    const QString algorithm = hashes.contains("sha256") ? "sha256" : hashes.keys().value(0);
    const QString digest = hashes[algorithm].toString();
    // Older installers write only the single "hash".
    if (digest.isEmpty())
        return archive["hash"].toString();
    return algorithm + u'=' + digest;
}

} // namespace

std::optional<DirectUrl> DirectUrl::parse(const QByteArray& file) {
    const QJsonObject root = QJsonDocument::fromJson(file).object();
    DirectUrl origin{.url = root["url"].toString(), .subdirectory = root["subdirectory"].toString()};
    if (origin.url.isEmpty())
        return std::nullopt;

    if (const QJsonValue repository = root["vcs_info"]; repository.isObject()) {
        origin.kind = Kind::Vcs;
        origin.vcs = repository["vcs"].toString();
        origin.commit = repository["commit_id"].toString();
        if (origin.vcs.isEmpty() || origin.commit.isEmpty())
            return std::nullopt;
    } else if (const QJsonValue folder = root["dir_info"]; folder.isObject()) {
        origin.kind = Kind::Folder;
        origin.isEditable = folder["editable"].toBool();
    } else if (const QJsonValue archive = root["archive_info"]; archive.isObject()) {
        origin.hash = hashOf(archive.toObject());
    } else {
        return std::nullopt;
    }
    return origin;
}

QString DirectUrl::toRequirement(const QString& name) const {
    QString text = name + " @ ";
    if (kind == Kind::Vcs)
        text += vcs + u'+' + url + u'@' + commit;
    else
        text += url;
    QStringList fragments;
    if (!hash.isEmpty())
        fragments.append(hash);
    if (!subdirectory.isEmpty())
        fragments.append("subdirectory=" + subdirectory);
    if (!fragments.isEmpty())
        text += u'#' + fragments.join(u'&');
    return text;
}

} // namespace envscope
