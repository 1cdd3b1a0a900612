#include "core/inventory/conda_depends.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace envscope {
namespace {

/// Each member answers whether the parser should go on.
class DependsReader final : public nlohmann::json::json_sax_t {
public:
    /// Empty unless the list was read to its end.
    QStringList specs() const {
        if (!isWhole_)
            return {};
        return specs_;
    }

    bool key(string_t& name) override {
        if (depth_ == 1)
            isInDepends_ = name == "depends";
        return true;
    }

    bool string(string_t& text) override {
        if (isInDepends_ && depth_ == 2)
            specs_.append(QString::fromStdString(text));
        return specs_.size() <= maxSpecs;
    }

    bool end_array() override {
        --depth_;
        isWhole_ = isInDepends_ && depth_ == 1;
        return !isWhole_;
    }

    bool end_object() override {
        --depth_;
        return true;
    }

    bool start_array(std::size_t /*size*/) override { return ++depth_ <= maxDepth; }
    bool start_object(std::size_t /*size*/) override { return ++depth_ <= maxDepth; }
    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }
    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& /*error*/) override {
        return false;
    }

private:
    /// Both are far above any real record's.
    static constexpr int maxDepth = 100;
    static constexpr qsizetype maxSpecs = 10'000;

    QStringList specs_;
    int depth_ = 0;
    bool isInDepends_ = false;
    bool isWhole_ = false;
};

} // namespace

QStringList readCondaDepends(const Disk& disk, const QString& record) {
    const std::optional<MappedFile> mapped = disk.map(record).value;
    // The search is many times faster than parsing a whole record in vain.
    if (!mapped || !mapped->bytes.contains(R"("depends")"))
        return {};
    const QByteArrayView bytes = mapped->bytes.first(std::min(mapped->bytes.size(), Disk::maxTextBytes));
    DependsReader reader;
    nlohmann::json::sax_parse(bytes.begin(), bytes.end(), &reader);
    return reader.specs();
}

} // namespace envscope
