#include "core/repair/elevation.h"

#include "core/base/input_error.h"
#include "core/base/ospath.h"
#include "core/knowledge/windows_dlls.h"
#include "core/repair/startup_file.h"
#include "core/repair/step_json.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QtEndian>

#include <algorithm>

namespace envscope {
namespace {

constexpr auto encoding = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;
/// Below Windows' limit for a command line. A file in between could be swapped while the prompt shows.
constexpr qsizetype maxRequestLength = 30000;
constexpr int statusRefused = 2;
constexpr int statusFailed = 1;

/// The stored copy lies under the whole path of the original.
bool isShelved(const QString& stored, const QString& original) {
    const QString shelf = stored.left(stored.size() - original.size());
    return stored.endsWith(u'\\' + QString(original).remove(1, 1)) &&
           ospath::parent(shelf).endsWith(uR"(\EnvScope\set-aside)", Qt::CaseInsensitive);
}

bool isAllowedMove(const Step& step) {
    const QString name = ospath::name(step.target);
    return ospath::matches(name, u"*.dll") && step.target == ospath::clean(step.target) &&
           step.store == ospath::clean(step.store) && !isInEveryWindows(name) &&
           (isShelved(step.store, step.target) || isShelved(step.target, step.store));
}

bool isAllowedWrite(const Step& step) {
    return ospath::same(ospath::name(ospath::parent(step.target)), u"site-packages") &&
           isStartupFile(ospath::name(step.target), step.after.value_or(QByteArray()));
}

} // namespace

void checkElevatedStep(const Step& step) {
    const bool isAllowed = (step.kind == Step::Kind::Move && isAllowedMove(step)) ||
                           (step.kind == Step::Kind::Write && isAllowedWrite(step)) ||
                           (step.kind == Step::Kind::Variable && step.isMachineWide &&
                            ospath::matchesAny(step.target, {u"PATH", u"PYTHONPATH", u"PYTHONHOME", u"CUDA_*",
                                                             u"BNB_CUDA_VERSION"}));
    if (!isAllowed)
        throw InputError(
            Message::tr("Changing %1 needs an administrator, and EnvScope does not do that as one.")
                .arg(step.shownTarget()));
}

void makeAsAdministrator(const Workshop& workshop, const std::vector<Step>& steps) {
    QJsonArray request;
    for (const Step& step : steps) {
        checkElevatedStep(step);
        workshop.checkUnchanged(step);
        // Made here, so that the folder is the user's and not the administrator's.
        if (step.kind == Step::Kind::Move && ospath::isInside(step.store, workshop.ownFolder()))
            workshop.toolbox().makeFolder(workshop.localPath(ospath::parent(step.store)));
        request.append(toJson(step));
    }
    const QString argument =
        elevatedOption.toString() +
        QString::fromLatin1(
            qCompress(QJsonDocument(request).toJson(QJsonDocument::Compact)).toBase64(encoding));
    if (argument.size() > maxRequestLength)
        throw InputError(Message::tr("The change is too large to hand to an administrator's process."));
    const std::optional<int> status = workshop.toolbox().runElevated(argument);
    if (!status)
        throw InputError(Message::tr("Windows was not given leave to make the change."));
    if (!std::ranges::all_of(steps, [&](const Step& step) { return workshop.isMade(step); }))
        throw InputError(
            Message::tr("The change failed even as an administrator. A program may be holding the file."));
}

int serveElevatedRequest(const MachineOpener& opener, const QString& argument, const Toolbox& toolbox) {
    constexpr quint32 maxUnpackedBytes = 1U << 20U;
    const QByteArray packed =
        QByteArray::fromBase64(argument.mid(elevatedOption.size()).toLatin1(), encoding);
    if (packed.size() <= 4 || qFromBigEndian<quint32>(packed.constData()) > maxUnpackedBytes)
        return statusRefused;
    int status = statusRefused;
    try {
        std::vector<Step> steps;
        const QJsonArray request = QJsonDocument::fromJson(qUncompress(packed)).array();
        for (const auto& item : request)
            checkElevatedStep(steps.emplace_back(stepFromJson(item.toObject())));
        if (steps.empty())
            return status;
        status = statusFailed;
        const Workshop workshop(opener, toolbox);
        for (const Step& step : steps)
            workshop.make(step);
    } catch (const InputError&) {
        return status;
    }
    return 0;
}

} // namespace envscope
