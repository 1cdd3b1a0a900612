#include "core/binary/binaries.h"

#include "core/base/ospath.h"
#include "core/machine/resident_pages.h"

#include <algorithm>

namespace envscope {

QVersionNumber Binary::linkerVersion() const {
    if (!image)
        return {};
    return image->linkerVersion();
}

Architecture Binary::architecture() const {
    if (elf)
        return elf->architecture();
    if (image)
        return image->architecture();
    return Architecture::Unknown;
}

QString Binary::importLike(std::initializer_list<QStringView> patterns) const {
    QStringList names;
    if (elf)
        names = elf->needed();
    if (image)
        std::ranges::transform(image->imports(), std::back_inserter(names), &ImportedDll::name);
    for (const QString& name : std::as_const(names)) {
        if (ospath::matchesAny(name, patterns))
            return name;
    }
    return {};
}

QString Binary::textStartingWith(std::string_view prefix) const {
    if (elf)
        return elf->textStartingWith(prefix);
    if (image)
        return image->textStartingWith(prefix);
    return {};
}

BinaryPtr Binaries::open(const QString& path) const {
    const QString key = ospath::key(path);
    {
        const QMutexLocker lock(&mutex_);
        if (BinaryPtr known = open_.value(key))
            return known;
    }

    auto binary = std::make_shared<Binary>();
    binary->path = path;
    if (const IoResult<MappedFile> mapped = disk_.map(path); mapped.value) {
        binary->path = disk_.file(path);
        binary->file = *mapped.value;
        binary->isReadable = true;
        binary->versionInName =
            QVersionNumber::fromString(ospath::name(disk_.realPath(path)).section(".so.", 1));
        try {
            if (disk_.os().isLinux())
                binary->elf.emplace(binary->file.bytes);
            else
                binary->image.emplace(binary->file.bytes);
        } catch (const InputError& error) {
            const auto* refusal = dynamic_cast<const ElfError*>(&error);
            binary->glibcWords = refusal != nullptr ? refusal->glibcWords() : "Segmentation fault";
            binary->problem = error.message();
            disk_.notices().add(binary->path, binary->problem);
        }
        setPagesAside(binary->file);
    } else {
        binary->problem = mapped.error.describe();
    }

    const QMutexLocker lock(&mutex_);
    BinaryPtr& slot = open_[key];
    if (!slot)
        slot = std::move(binary);
    return slot;
}

void Binaries::release(const QString& folder) const {
    const QMutexLocker lock(&mutex_);
    open_.removeIf([&](const auto& item) { return ospath::isInside(item.value()->path, folder); });
}

} // namespace envscope
