#include "core/inventory/graphics.h"

#include "core/inventory/linux_driver.h"
#include "core/inventory/windows_cards.h"
#include "core/knowledge/cuda_tables.h"
#include "core/knowledge/other_gpus.h"

#include <algorithm>
#include <future>

namespace envscope {
namespace {

bool isPresentNvidia(const Card& card) {
    return card.vendor == Vendor::Nvidia && card.state != CardState::Absent;
}

std::vector<Card> findCards(const Machine& machine) {
    std::vector<Card> cards = machine.statedCards();
    if (cards.empty())
        cards = machine.os().isLinux() ? findLinuxCards(machine.disk()) : findWindowsCards(machine);
    for (Card& card : cards) {
        if (card.target.isEmpty())
            card.target = modelOf(card).value_or(GpuModel()).target;
    }
    return cards;
}

std::optional<NvidiaDriver> driverOf(const std::vector<Card>& cards) {
    NvidiaDriver driver{.source = "registry"};
    for (const Card& card : cards) {
        if (!isPresentNvidia(card) || card.state == CardState::NoDriver)
            continue;
        driver.gpus.push_back({.name = card.name, .memoryMib = card.memoryMib});
        if (QVersionNumber::fromString(card.driver) > QVersionNumber::fromString(driver.version))
            driver.version = card.driver;
    }
    if (driver.gpus.empty())
        return std::nullopt;
    return driver;
}

/// A container and WSL show no devices, and Linux's own list has no names.
void takeCardsFrom(const NvidiaDriver& driver, Os os, std::vector<Card>& cards) {
    const auto isWorkingNvidia = [](const Card& card) {
        return card.vendor == Vendor::Nvidia && card.works();
    };
    if (driver.gpus.empty() || (!os.isLinux() && std::ranges::any_of(cards, isPresentNvidia)))
        return;
    std::erase_if(cards, isWorkingNvidia);
    for (const Gpu& gpu : driver.gpus)
        cards.push_back({.name = gpu.name, .driver = driver.version, .memoryMib = gpu.memoryMib});
}

} // namespace

void findGraphics(const Machine& machine, Inventory& inventory) {
    auto cards = std::async(std::launch::async, [&] { return findCards(machine); });
    const NvmlAnswer answer = machine.askNvml();
    inventory.cards = cards.get();
    inventory.nvmlError = answer.error;
    inventory.nvidia = answer.driver;
    if (!answer.driver)
        inventory.nvidia =
            machine.os().isLinux() ? readKernelDriver(machine.disk()) : driverOf(inventory.cards);
    if (inventory.nvidia) {
        takeCardsFrom(*inventory.nvidia, machine.os(), inventory.cards);
        for (Gpu& gpu : inventory.nvidia->gpus) {
            if (gpu.computeCapability.isEmpty())
                gpu.computeCapability = capabilityOfModel(gpu.name);
        }
    }
    inventory.hasNvidiaCard = std::ranges::any_of(inventory.cards, isPresentNvidia) ||
                              (machine.os().isLinux() && hasCardThroughWsl(machine.disk()));
}

} // namespace envscope
