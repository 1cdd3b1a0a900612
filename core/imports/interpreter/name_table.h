#pragma once

#include <QtEndian>

#include <algorithm>
#include <bit>
#include <string_view>
#include <vector>

namespace envscope::py {

/// Names are short, and are hashed millions of times.
struct NameHash {
    size_t operator()(std::string_view name) const {
        quint64 hash = name.size();
        const auto mix = [&](quint64 word) { hash = std::rotl((hash ^ word) * 0x9E3779B97F4A7C15U, 29); };
        if (name.size() < sizeof(quint64)) {
            for (const char letter : name)
                hash = hash << 8U | static_cast<quint8>(letter);
        } else {
            for (size_t at = 0; at + sizeof(quint64) < name.size(); at += sizeof(quint64))
                mix(qFromUnaligned<quint64>(&name[at]));
            mix(qFromUnaligned<quint64>(&name[name.size() - sizeof(quint64)]));
        }
        mix(0);
        return hash;
    }
};

/// Values by name, in the order in which they were added. An environment has a million of them, and most
/// tables are tiny, so they lie in one block. Adding a name may move them all.
template <typename Value>
class NameTable {
public:
    using Entry = std::pair<std::string_view, Value>;

    NameTable() = default;
    NameTable(std::initializer_list<Entry> entries) : entries_(entries) { reindex(); }

    auto begin() const { return entries_.begin(); }
    auto end() const { return entries_.end(); }

    const Value* find(std::string_view name) const {
        const size_t place = placeOf(name);
        return place == entries_.size() ? nullptr : &entries_[place].second;
    }

    /// The name's value, and whether it is new.
    std::pair<Value&, bool> add(std::string_view name, const Value& value = {}) {
        const size_t place = placeOf(name);
        const bool isNew = place == entries_.size();
        if (isNew) {
            entries_.emplace_back(name, value);
            if (entries_.size() * 2 > slots_.size())
                reindex();
            else
                slots_[slotOf(name)] = static_cast<quint32>(entries_.size());
        }
        return {entries_[place].second, isNew};
    }
    Value& operator[](std::string_view name) { return add(name).first; }

    void changeEach(const auto& change) {
        for (Entry& entry : entries_)
            change(entry.second);
    }

    void erase(std::string_view name) {
        const size_t place = placeOf(name);
        if (place == entries_.size())
            return;
        // No search passes over the slot of the latest.
        const bool isLatest = place + 1 == entries_.size();
        if (isLatest && !slots_.empty())
            slots_[slotOf(name)] = 0;
        entries_.erase(entries_.begin() + static_cast<qsizetype>(place));
        if (!isLatest)
            reindex();
    }

    void clear() {
        entries_.clear();
        slots_.clear();
    }
    void reserve(size_t count) { entries_.reserve(entries_.size() + count); }
    void shrink() { entries_.shrink_to_fit(); }

private:
    static constexpr size_t maxUnindexed = 8;

    size_t slotOf(std::string_view name) const {
        const size_t mask = slots_.size() - 1;
        size_t slot = NameHash()(name) & mask;
        while (slots_[slot] != 0 && entries_[slots_[slot] - 1].first != name)
            slot = (slot + 1) & mask;
        return slot;
    }

    /// The number of entries if it is not there.
    size_t placeOf(std::string_view name) const {
        if (slots_.empty())
            return static_cast<size_t>(std::ranges::find(entries_, name, &Entry::first) - entries_.begin());
        const quint32 number = slots_[slotOf(name)];
        return number == 0 ? entries_.size() : number - 1;
    }

    void reindex() {
        slots_.assign(entries_.size() > maxUnindexed
                          ? std::bit_ceil(std::max(entries_.size() * 3, entries_.capacity() * 2))
                          : 0,
                      0);
        for (size_t place = 0; place < entries_.size() && !slots_.empty(); ++place)
            slots_[slotOf(entries_[place].first)] = static_cast<quint32>(place + 1);
    }

    std::vector<Entry> entries_;
    /// Each is 0, or the number of an entry from 1.
    std::vector<quint32> slots_;
};

} // namespace envscope::py
