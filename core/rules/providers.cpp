#include "core/rules/providers.h"

#include "core/base/ospath.h"
#include "core/knowledge/tables.h"
#include "core/rules/common_fixes.h"
#include "core/rules/cuda_supply.h"
#include "core/rules/torch_of.h"

#include <QJsonArray>

#include <algorithm>

namespace envscope {
namespace {

bool applies(const QJsonObject& row, const Case& subject, const QString& dll) {
    const auto bound = [&](const char* key) { return QVersionNumber::fromString(row[key].toString()); };
    const QVersionNumber torch = QVersionNumber::fromString(torchOf(subject).build.version);
    return std::ranges::any_of(toStrings(row["names"]),
                               [&](const QString& name) { return ospath::matches(dll, name); }) &&
           (!row.contains(u"torch_from") || torch >= bound("torch_from")) &&
           (!row.contains(u"torch_below") || (!torch.isNull() && torch < bound("torch_below")));
}

/// Empty if a spec needs the CUDA release and torch names none.
QStringList specsFor(const QJsonValue& templates, const QString& cuda) {
    QStringList specs = toStrings(templates);
    if (cuda.isEmpty() && specs.join(QString()).contains(u"{cuda}"))
        return {};
    return specs.replaceInStrings("{cuda}", cuda);
}

std::optional<Fix> packageFix(const QJsonObject& row, const Case& subject, const QString& dll) {
    const PackageManager manager = subject.packageManager();
    const Package* torch = torchOf(subject).package;
    if (const QJsonObject upgrade = row["upgrade"].toObject(); !upgrade.isEmpty() && torch != nullptr) {
        QMap<QString, QString> versions = torchOf(subject).family;
        for (auto item = versions.begin(); item != versions.end(); ++item)
            item.value() = upgrade[item.key()].toString();
        return manager.replace(Message::tr("Update torch to %1").arg(as::version(versions["torch"])), *torch,
                               versions);
    }

    const QStringList forPip = specsFor(row["pip"], torchOf(subject).build.cuda);
    const QStringList forConda = specsFor(row["conda"], torchOf(subject).build.cuda);
    const bool isPips = torch != nullptr && !torch->isConda;
    // The row's packages would make conda put that channel's torch in the place of any other.
    const bool isForOtherTorch = row["only_for_pytorch_channel"].toBool() &&
                                 (torch == nullptr || !manager.isFromPytorchChannel(*torch));
    if (manager.hasConda() && !forConda.isEmpty() && isForOtherTorch)
        return manager.installWithConda(condaSpecsFor({dll}, torchOf(subject).build.cuda, 0),
                                        {"conda-forge"});
    if (manager.hasConda() && !forConda.isEmpty() && (!isPips || forPip.isEmpty()))
        return manager.installWithConda(forConda, toStrings(row["channels"]));
    if (!forPip.isEmpty())
        return manager.installWithPip(forPip);
    // A list that is whole and lacks the file shows that the same wheel would not bring it.
    if (isPips && row["in_torch_wheel"].toBool() && !torchOf(subject).isFullyRecorded)
        return manager.reinstall(*torch);
    return std::nullopt;
}

} // namespace

Provider providerOf(const Case& subject, const QString& dll) {
    static const QJsonArray rows = readTable("dll_providers")["providers"].toArray();
    for (const auto& item : rows) {
        const QJsonObject row = item.toObject();
        if (!applies(row, subject, dll))
            continue;
        Provider provider{toMessage(row["provider"]), row["family"].toString(), toMessage(row["remark"])};
        if (const auto fix = packageFix(row, subject, dll))
            provider.fixes.push_back(*fix);
        if (row.contains(u"page"))
            provider.fixes.push_back(
                fixes::openPage(Message::tr("Get %1").arg(provider.name), row["page"].toString()));
        return provider;
    }
    return {};
}

} // namespace envscope
