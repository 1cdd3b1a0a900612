#include "core/report/scan_texts.h"

#include "core/report/scan_fields.h"

#include <QJsonValue>
#include <QRegularExpression>

#include <algorithm>
#include <any>
#include <ranges>

namespace envscope {
namespace {

/// Whether its words make a path, an address or a setting of an argument, as in "%1=%2". That argument alone
/// would not show whether it is private.
bool buildsOnArguments(const Message& message) {
    static const QRegularExpression joint(R"([\\/=@]%\d|%\d[\\/=@])");
    return QString::fromUtf8(message.source()).contains(joint) ||
           std::ranges::any_of(message.arguments(), [](const Argument& argument) {
               return argument.phrase && buildsOnArguments(*argument.phrase);
           });
}

/// A list of fields takes one object. So a Lister notes the source's fields, and a Copier then meets the
/// target's in the same order.
using Fields = std::vector<std::any>;

class Lister {
public:
    explicit Lister(Fields& fields) : fields_(fields) {}

    void always(const char* /*name*/, const auto& value) { fields_.emplace_back(&value); }
    void added(const char* name, const auto& value) { always(name, value); }
    void optional(const char* name, const auto& value) { always(name, value); }
    void pieces(const char* name, const auto& value) { always(name, value); }
    void id(const char* name, const QString& value) { always(name, value); }
    static void derived(const char* /*name*/, const QJsonValue& /*value*/) {}
    void object(const char* /*name*/, const auto& fields) { fields(*this); }

    bool has(const char* /*name*/, bool isInScan) {
        fields_.emplace_back(isInScan);
        return isInScan;
    }

    template <typename Value>
    void choice(const char* name, const Value& value, scanjson::Word<Value> /*one*/,
                scanjson::Word<Value> /*other*/) {
        always(name, value);
    }

    template <typename Value>
    void object(const char* name, const std::optional<Value>& value, const auto& fields) {
        has(name, value.has_value());
        if (value)
            fields(*this, *value);
    }

private:
    Fields& fields_;
};

class Copier {
public:
    explicit Copier(const TextFilter& filter) : filter_(filter) {}

    template <typename Value>
    void always(const char* /*name*/, Value& value) {
        copy(*next<const Value*>(), value);
    }
    void added(const char* name, auto& value) { always(name, value); }
    void optional(const char* name, auto& value) { always(name, value); }
    void pieces(const char* name, auto& value) { always(name, value); }
    void id(const char* /*name*/, QString& value) { value = *next<const QString*>(); }
    static void derived(const char* /*name*/, const QJsonValue& /*value*/) {}
    void object(const char* /*name*/, const auto& fields) { fields(*this); }
    bool has(const char* /*name*/, bool /*isInScan*/ = false) { return next<bool>(); }

    template <typename Value>
    void choice(const char* name, Value& value, scanjson::Word<Value> /*one*/,
                scanjson::Word<Value> /*other*/) {
        always(name, value);
    }

    template <typename Value>
    void object(const char* name, std::optional<Value>& value, const auto& fields) {
        if (has(name))
            fields(*this, value.emplace());
    }

    /// Its own words are EnvScope's, so only its arguments can have come from the machine.
    void copy(const Message& from, Message& to) {
        if (buildsOnArguments(from)) {
            to = Message::verbatim(filter_(from.text()));
            return;
        }
        to = from.withArguments([this](const Argument& argument) {
            return argument.kind == Argument::Kind::Number ? argument.text : filter_(argument.text);
        });
    }
    void copy(const Fix& from, Fix& to) {
        FixRecord record;
        copy(recordOf(from), record);
        to = fixOf(record);
    }
    static void copy(Os from, Os& to) { to = from; }
    static void copy(const QVersionNumber& from, QVersionNumber& to) { to = from; }
    static void copy(const KernelTarget& from, KernelTarget& to) { to = from; }
    static void copy(const std::optional<bool>& from, std::optional<bool>& to) { to = from; }

    template <typename Value>
    void copy(const Value& from, Value& to) {
        if constexpr (std::is_scalar_v<Value>) {
            to = from;
        } else if constexpr (std::is_same_v<Value, QString>) {
            to = filter_(from);
        } else if constexpr (std::is_same_v<Value, QMap<QString, QString>>) {
            for (auto item = from.cbegin(); item != from.cend(); ++item)
                to.insert(filter_(item.key()), filter_(item.value()));
        } else if constexpr (std::ranges::range<Value>) {
            to.reserve(from.size());
            for (const auto& item : from)
                copy(item, to.emplace_back());
        } else {
            // The fields of the objects above stay below these, as on a stack.
            const size_t first = fields_.size();
            Lister lister(fields_);
            scanjson::fields(lister, from);
            const size_t above = std::exchange(next_, first);
            scanjson::fields(*this, to);
            next_ = above;
            fields_.resize(first);
        }
    }

private:
    template <typename Field>
    Field next() {
        return std::any_cast<Field>(fields_.at(next_++));
    }

    const TextFilter& filter_;
    Fields fields_;
    size_t next_ = 0;
};

} // namespace

Scan withTexts(const Scan& scan, const TextFilter& filter) {
    Scan copy;
    Copier(filter).copy(scan, copy);
    return copy;
}

} // namespace envscope
