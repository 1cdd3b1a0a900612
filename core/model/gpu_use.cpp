#include "core/model/gpu_use.h"

#include <algorithm>

namespace envscope {
namespace {

bool isFor(const Build& build, Vendor vendor) {
    switch (build.accelerator) {
    case Accelerator::None: return !build.cuda.isEmpty() && vendor == Vendor::Nvidia;
    case Accelerator::Rocm: return vendor == Vendor::Amd;
    case Accelerator::Xpu:
    case Accelerator::OpenVino: return vendor == Vendor::Intel;
    case Accelerator::DirectMl:
    case Accelerator::Vulkan: break;
    }
    return true;
}

} // namespace

std::vector<Card> cardsFor(const Build& build, const Inventory& inventory) {
    std::vector<Card> cards = inventory.cards;
    std::erase_if(cards, [&](const Card& card) { return !isFor(build, card.vendor); });
    return cards;
}

bool hasCardFor(const Build& build, const Inventory& inventory) {
    if (!build.cuda.isEmpty())
        return inventory.hasNvidiaCard;
    return std::ranges::any_of(cardsFor(build, inventory), &Card::works);
}

QString platformOf(const Build& build) {
    switch (build.accelerator) {
    case Accelerator::Rocm: return "ROCm";
    case Accelerator::Xpu: return "XPU";
    case Accelerator::DirectMl: return "DirectML";
    case Accelerator::OpenVino: return "OpenVINO";
    case Accelerator::Vulkan: return "Vulkan";
    case Accelerator::None: break;
    }
    return build.cuda.isEmpty() ? QString() : QString("CUDA");
}

QString makerOf(Vendor vendor) {
    switch (vendor) {
    case Vendor::Nvidia: return "NVIDIA";
    case Vendor::Amd: return "AMD";
    case Vendor::Intel: return "Intel";
    }
    return {};
}

} // namespace envscope
