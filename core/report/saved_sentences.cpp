#include "core/report/saved_sentences.h"

#include "core/report/scan_fields.h"

#include <algorithm>
#include <ranges>

namespace envscope {
namespace {

constexpr int maxDepth = 16;
constexpr qsizetype maxLength = 65'536;
constexpr qsizetype maxSentences = 50'000;

int depthOf(const Message& message) {
    int deepest = 0;
    for (const Argument& argument : message.arguments())
        deepest = std::max(deepest, argument.phrase ? depthOf(*argument.phrase) : 0);
    return deepest + 1;
}

/// The English, its comment, and then the arguments.
QJsonArray formOf(const Message& message) {
    QJsonArray form{QString::fromUtf8(message.source()), QString::fromUtf8(message.comment())};
    for (const Argument& argument : message.arguments())
        form.append(argument.phrase ? QJsonValue(formOf(*argument.phrase)) : QJsonValue(argument.text));
    return form;
}

/// `length` gets the most that its text can come to: a stranger's form could repeat its arguments.
std::optional<Message> messageOf(const QJsonArray& form, int depth, qsizetype& length) {
    const QString source = form.at(0).toString();
    Message message = Message::tr(source.toUtf8(), form.at(1).toString().toUtf8());
    qsizetype longest = 0;
    for (qsizetype index = 2; index < form.size(); ++index) {
        qsizetype own = form[index].toString().size();
        std::optional<Message> phrase;
        if (form[index].isArray() && depth < maxDepth)
            phrase = messageOf(form[index].toArray(), depth + 1, own);
        if (!phrase && !form[index].isString())
            return std::nullopt;
        message = phrase ? message.arg(*phrase) : message.arg(as::text(form[index].toString()));
        longest = std::max(longest, own);
    }
    length = source.size() + source.count(u'%') * longest;
    return length > maxLength || form.size() > 11 ? std::nullopt : std::optional(message);
}

/// Walks the fields that scan_fields.h lists.
class Collector {
public:
    void always(const char* /*name*/, const auto& value) { collect(value); }
    void added(const char* name, const auto& value) { always(name, value); }
    void optional(const char* name, const auto& value) { always(name, value); }
    void pieces(const char* name, const auto& value) { always(name, value); }
    static void id(const char* /*name*/, const QString& /*value*/) {}
    static void derived(const char* /*name*/, const QJsonValue& /*value*/) {}
    static bool has(const char* /*name*/, bool isInScan) { return isInScan; }
    template <typename Value>
    static void choice(const char* /*name*/, Value /*value*/, scanjson::Word<Value> /*one*/,
                       scanjson::Word<Value> /*other*/) {}
    void object(const char* /*name*/, const auto& fields) { fields(*this); }
    void object(const char* /*name*/, const auto& value, const auto& fields) {
        if (value)
            fields(*this, *value);
    }

    QJsonArray sentences;

private:
    void collect(const Message& message) {
        const QString text = message.text();
        if (message.source() == "%1" || message.count() >= 0 || text.isEmpty() || seen_.contains(text) ||
            seen_.size() == maxSentences || depthOf(message) > maxDepth)
            return;
        seen_.insert(text);
        sentences.append(QJsonArray{text, formOf(message)});
    }
    void collect(const Fix& fix) {
        collect(fix.title);
        collect(fix.detail);
    }

    template <typename Value>
    void collect(const Value& value) {
        constexpr bool isPlain = std::is_scalar_v<Value> || std::is_same_v<Value, QString> ||
                                 std::is_same_v<Value, Os> || std::is_same_v<Value, QVersionNumber> ||
                                 std::is_same_v<Value, KernelTarget> ||
                                 std::is_same_v<Value, std::optional<bool>>;
        if constexpr (!isPlain && std::ranges::range<Value>) {
            for (const auto& item : value)
                collect(item);
        } else if constexpr (!isPlain) {
            scanjson::fields(*this, value);
        }
    }

    QSet<QString> seen_;
};

} // namespace

QJsonArray sentencesOf(const Scan& scan) {
    Collector collector;
    scanjson::fields(collector, scan);
    return collector.sentences;
}

QHash<QString, Message> readSentences(const JsonPiece& list) {
    QHash<QString, Message> sentences;
    const QJsonArray items = list.value().toArray();
    for (qsizetype index = 0; index < std::min(items.size(), maxSentences); ++index) {
        const JsonPiece item = list.open(items[index]);
        qsizetype length = 0;
        const std::optional<Message> message = messageOf(item.value()[1].toArray(), 1, length);
        if (message && !message->isEmpty())
            sentences.insert(item.value()[0].toString(), *message);
    }
    return sentences;
}

} // namespace envscope
