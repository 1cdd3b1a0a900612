#include "core/rules/providers.h"

#include "core/knowledge/dll_providers.h"
#include "core/rules/common_fixes.h"
#include "core/rules/cuda_supply.h"
#include "core/rules/torch_of.h"

namespace envscope {
namespace {

/// Empty if a spec needs the CUDA release and torch names none.
QStringList specsFor(QStringList templates, const QString& cuda) {
    if (cuda.isEmpty() && templates.join(QString()).contains(u"{cuda}"))
        return {};
    return templates.replaceInStrings("{cuda}", cuda);
}

Fix updateTorch(const Case& subject, const QMap<QString, QString>& releases) {
    QMap<QString, QString> versions = torchOf(subject).family;
    for (auto item = versions.begin(); item != versions.end(); ++item)
        item.value() = releases.value(item.key());
    return subject.packageManager().replace(
        Message::tr("Update torch to %1").arg(as::version(versions["torch"])), *torchOf(subject).package,
        versions);
}

std::optional<Fix> packageFix(const DllProvider& known, const Case& subject, const QString& dll) {
    const PackageManager manager = subject.packageManager();
    const InstalledTorch& torch = torchOf(subject);
    if (!known.upgrade.isEmpty() && torch.package != nullptr)
        return updateTorch(subject, known.upgrade);

    const QStringList forPip = specsFor(known.pip, torch.build.cuda);
    const QStringList forConda = specsFor(known.conda, torch.build.cuda);
    const bool isPips = torch.package != nullptr && !torch.package->isConda;
    if (manager.hasConda() && !forConda.isEmpty()) {
        const bool isFromThatChannel =
            torch.package != nullptr && manager.isFromPytorchChannel(*torch.package);
        if (known.isOnlyForPytorchChannel && !isFromThatChannel)
            return manager.installWithConda(condaSpecsFor({dll}, torch.build.cuda, 0), {"conda-forge"});
        if (!isPips || forPip.isEmpty())
            return manager.installWithConda(forConda, known.channels);
    }
    if (!forPip.isEmpty())
        return manager.installWithPip(forPip);
    // A list that is whole and lacks the file shows that the same wheel would not bring it.
    if (isPips && known.isInTorchWheel && !torch.isFullyRecorded)
        return manager.reinstall(*torch.package);
    return std::nullopt;
}

} // namespace

Provider providerOf(const Case& subject, const QString& dll) {
    const DllProvider* known = dllProviderOf(dll, QVersionNumber::fromString(torchOf(subject).build.version));
    if (known == nullptr)
        return {};
    Provider provider{known->name, known->family, known->remark};
    if (const auto fix = packageFix(*known, subject, dll))
        provider.fixes.push_back(*fix);
    if (!known->page.isEmpty())
        provider.fixes.push_back(fixes::openPage(Message::tr("Get %1").arg(known->name), known->page));
    return provider;
}

} // namespace envscope
