#include "core/knowledge/advised_builds.h"

#include "core/knowledge/cuda_tables.h"
#include "core/knowledge/other_gpus.h"
#include "core/knowledge/tables.h"
#include "core/knowledge/torch_releases.h"
#include "core/model/names.h"

#include <QJsonArray>

#include <algorithm>
#include <ranges>

namespace envscope {
namespace {

/// By the driver's word, or by their names where there is no driver to ask.
std::vector<int> capabilitiesIn(const Inventory& inventory) {
    std::vector<int> capabilities;
    for (const Gpu& gpu : inventory.gpus())
        capabilities.push_back(capabilityNumber(gpu.computeCapability));
    for (const Card& card : inventory.gpus().empty() ? inventory.cards : std::vector<Card>()) {
        if (card.vendor == Vendor::Nvidia && card.state != CardState::Absent)
            capabilities.push_back(capabilityNumber(capabilityOfModel(card.name)));
    }
    std::erase(capabilities, 0);
    return capabilities;
}

QVersionNumber nearestPython(const QVersionNumber& python, const QVersionNumber& from,
                             const QVersionNumber& to) {
    return std::clamp(python, from, to);
}

bool allows(const SpecifierSet& releases, const TorchRelease& release, QString& version) {
    const QVersionNumber last = QVersionNumber::fromString(release.torch());
    for (int patch = last.microVersion(); patch >= 0; --patch) {
        version = QString("%1.%2.%3").arg(last.majorVersion()).arg(last.minorVersion()).arg(patch);
        if (releases.contains(version))
            return true;
    }
    return false;
}

std::optional<AdvisedBuild> newestCudaTorch(const std::vector<int>& cards, const Inventory& inventory,
                                            const QVersionNumber& driver, const QVersionNumber& python,
                                            const SpecifierSet& releases) {
    for (const TorchRelease& release : torchReleases() | std::views::reverse) {
        QString version;
        const auto choice = newestTorchFor(cards, driver, python, inventory.os, &release);
        if (!choice || !allows(releases, release, version))
            continue;
        // The table has the companion of the last patch alone, and the index finds that of any other.
        const QString vision =
            version == release.torch() ? "==" + release.versions["torchvision"] : QString();
        return AdvisedBuild{.framework = "torch",
                            .platform = "CUDA " + choice->wheel->cuda,
                            .python = python.isNull()
                                          ? nearestPython(usualPython(), release.pythonFrom, release.pythonTo)
                                          : python,
                            .request = {.requirements = {"torch==" + version, "torchvision" + vision},
                                        .index = "https://download.pytorch.org/whl/" + choice->wheel->tag}};
    }
    return std::nullopt;
}

/// For all the cards if one build serves them all, and otherwise for the newest.
std::optional<AdvisedBuild> cudaTorch(const Inventory& inventory, const QVersionNumber& driver,
                                      const QVersionNumber& python, const SpecifierSet& releases) {
    const std::vector<int> all = capabilitiesIn(inventory);
    if (all.empty())
        return std::nullopt;
    for (const std::vector<int>& cards : {all, std::vector{std::ranges::max(all)}}) {
        for (const QVersionNumber& series : {python, QVersionNumber()}) {
            if (auto build = newestCudaTorch(cards, inventory, driver, series, releases))
                return build;
        }
    }
    return std::nullopt;
}

bool servesCards(const QJsonObject& row, const Inventory& inventory) {
    const std::vector<int> cards = capabilitiesIn(inventory);
    const QString cuda = row["cuda"].toString();
    const QVersionNumber driver = inventory.driverVersion();
    if (cards.empty() || (!driver.isNull() && driver < minimumDriverFor(cuda)))
        return false;
    const int card = std::ranges::max(cards);
    if (row.contains("capability_from"))
        return card >= capabilityNumber(row["capability_from"].toString());
    return kernelFit(kernelsOf(row), cuda, card, driver) == KernelFit::Runs;
}

/// Null if the machine has none of AMD's or Intel's that the row is for. A card of its own comes first.
const Card* cardFor(const QJsonObject& row, const Inventory& inventory) {
    const Card* best = nullptr;
    for (const Card& card : inventory.cards) {
        const GpuModel model = modelOf(card).value_or(GpuModel());
        const bool isSupported = row["framework"] == "onnxruntime" || model.hasTorchOn(inventory.os);
        if (card.works() && nameOf(card.vendor) == row["vendor"].toString() && isSupported &&
            (best == nullptr || !model.isIntegrated))
            best = &card;
    }
    return best;
}

bool suits(const QJsonObject& row, const Inventory& inventory) {
    const QString vendor = row["vendor"].toString();
    if (row.contains("systems") &&
        !toStrings(row["systems"]).contains(inventory.os.isLinux() ? "linux" : "windows"))
        return false;
    if (vendor == u"nvidia")
        return servesCards(row, inventory);
    if (vendor == u"any")
        return !inventory.gpus().empty() || std::ranges::any_of(inventory.cards, &Card::works);
    return vendor.isEmpty() || cardFor(row, inventory) != nullptr;
}

AdvisedBuild buildOf(const QJsonObject& row, const Inventory& inventory, const QVersionNumber& python) {
    AdvisedBuild build{
        .framework = row["framework"].toString(),
        .platform = row["platform"].toString(),
        .python = nearestPython(python, toVersion(row["python_from"]), toVersion(row["python_to"])),
        .request = {.requirements = toStrings(row["install"]), .index = row["index"].toString()}};
    QStringList& requirements = build.request.requirements;
    if (const Card* card = cardFor(row, inventory))
        requirements.replaceInStrings("{target}", modelOf(*card).value_or(GpuModel()).target);
    if (const QString limit = cudnnLimitFor(9, inventory);
        row["cuda"].toString().startsWith(u"12") && !limit.isEmpty())
        requirements.append("nvidia-cudnn-cu12" + limit);
    if (row.contains("note"))
        build.notes.append(toMessage(row["note"]));
    if (row.contains("note_with_nvidia_on_windows") && inventory.hasNvidiaCard && !inventory.os.isLinux())
        build.notes.append(toMessage(row["note_with_nvidia_on_windows"]));
    if (row["preloads"].toBool())
        build.notes.append(Message::tr(
            "Call onnxruntime.preload_dlls() before the first session, so that it finds NVIDIA's wheels."));
    return build;
}

AdvisedBuild fromTable(const QString& framework, const Inventory& inventory, const QVersionNumber& python) {
    static const std::vector<QJsonObject> rows = verifiedRows(readTable("advised_builds")["builds"]);
    std::vector<AdvisedBuild> builds;
    for (const QJsonObject& row : rows) {
        if (row["framework"].toString() == framework && suits(row, inventory))
            builds.push_back(buildOf(row, inventory, python));
    }
    const auto best = std::ranges::find_if(builds, [&](const AdvisedBuild& each) {
        return each.python == python && each.usesGpu() == builds.front().usesGpu();
    });
    return best == builds.end() ? builds.at(0) : *best;
}

void addNoteOnNvidia(const Inventory& inventory, const SpecifierSet& releases, AdvisedBuild& torch) {
    const std::optional<AdvisedBuild> best = cudaTorch(inventory, {}, torch.python, releases);
    if (inventory.driverVersion().isNull())
        torch.notes.append(
            Message::tr("Install NVIDIA's driver first. No build can use the card without it."));
    else if (!best)
        torch.notes.append(Message::tr("No ready-made torch that EnvScope knows has kernels for this card."));
    else if (best->request.requirements != torch.request.requirements)
        torch.notes.append(
            Message::tr("With a newer NVIDIA driver, %1 for %2 would run.")
                .arg(as::package(best->request.requirements.first()), as::text(best->platform)));
}

} // namespace

QStringList advisedFrameworks() {
    return {"torch", "tensorflow", "jax", "onnxruntime"};
}

QVersionNumber usualPython() {
    static const QVersionNumber python = toVersion(readTable("advised_builds")["usual_python"]);
    return python;
}

AdvisedBuild adviseBuild(const QString& framework, const Inventory& inventory, const QVersionNumber& python,
                         const SpecifierSet& releases) {
    const QVersionNumber series = seriesOf(python.toString());
    if (framework != u"torch")
        return fromTable(framework, inventory, series);
    std::optional<AdvisedBuild> torch = cudaTorch(inventory, inventory.driverVersion(), series, releases);
    if (!torch) {
        torch = fromTable(framework, inventory, series);
        QString& own = torch->request.requirements.first();
        if (!releases.isEmpty())
            own = own.section("==", 0, 0) + releases.toString();
    }
    if (inventory.hasNvidiaCard)
        addNoteOnNvidia(inventory, releases, *torch);
    return *torch;
}

QString cudnnLimitFor(int generation, const Inventory& inventory) {
    // NVIDIA's support matrices: 9.11 dropped Maxwell, Pascal and Volta.
    const bool hasOldCard =
        std::ranges::any_of(capabilitiesIn(inventory), [](int each) { return each < 75; });
    return generation == 9 && hasOldCard ? "<9.11" : "";
}

QDate dateOfAdvice() {
    QList<QDate> dates;
    for (const char* table : {"advised_builds", "torch_releases", "cuda_releases", "gpus", "other_gpus"})
        dates.append(QDate::fromString(readTable(table)["date"].toString(), Qt::ISODate));
    return std::ranges::min(dates);
}

Messages doubtsAboutAdvice(const Inventory& inventory, QDate today) {
    // torch has a release about every two months.
    constexpr int freshDays = 120;
    Messages doubts;
    if (const qint64 age = dateOfAdvice().daysTo(today); age > freshDays)
        doubts.append(
            Message::tr("The tables are %1 days old, so there are probably newer builds.").arg(age));
    const QJsonObject newest = verifiedRows(readTable("cuda_releases")["releases"]).back();
    const std::vector<int> cards = capabilitiesIn(inventory);
    if (!cards.empty() && std::ranges::max(cards) > capabilityNumber(newest["capability_to"].toString()))
        doubts.append(Message::tr("The card is newer than any in the tables."));
    if (Inventory::branchOf(inventory.driverVersion()) > toVersion(newest["driver"]).majorVersion())
        doubts.append(Message::tr("The driver is newer than any in the tables."));
    for (const Card& card : inventory.cards) {
        const bool isKnown = card.vendor == Vendor::Nvidia ? !cards.empty() : modelOf(card).has_value();
        if (!isKnown && !card.name.isEmpty() && card.state != CardState::Absent)
            doubts.append(Message::tr("The tables do not have the %1.").arg(as::text(card.name)));
    }
    return doubts;
}

} // namespace envscope
