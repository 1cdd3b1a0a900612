#include "core/report/saved_scan.h"

#include "core/base/input_error.h"
#include "core/report/json_piece.h"
#include "core/report/saved_sentences.h"
#include "core/report/scan_fields.h"
#include "core/report/wording.h"

#include <QBuffer>
#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>
#include <ranges>

namespace envscope {
namespace {

/// Each is far above what a real machine has, and bounds the memory that a stranger's file can take.
constexpr qsizetype maxTextLength = 262'144;
constexpr qsizetype maxItemsInList = 100'000;
constexpr qsizetype maxItemsInAll = 30'000'000;
/// Of environments, and of the imports or findings in one.
constexpr size_t maxShown = 10'000;

/// Where a value is. It is spelt out only for an error.
struct Place {
    const Place* parent = nullptr;
    /// Null for an item of a list.
    const char* name = nullptr;
    qsizetype index = 0;

    QString text() const {
        if (parent == nullptr)
            return {};
        const QString above = parent->text();
        if (name == nullptr)
            return above + u'[' + QString::number(index) + u']';
        if (above.isEmpty())
            return QLatin1StringView(name);
        return above + u'.' + QLatin1StringView(name);
    }
};

/// What the readers of one file share.
struct Store {
    /// The same few paths occur thousands of times, and are kept once.
    QSet<QString> texts;
    qsizetype items = 0;
    QHash<QString, Message> sentences;
};

const QJsonValue& expect(const JsonPiece& json, QJsonValue::Type type, const Place& place) {
    if (json.value().type() == type)
        return json.value();
    if (json.value().isUndefined())
        throw InputError(Message::tr("It is damaged: %1 is missing.").arg(as::text(place.text())));
    throw InputError(Message::tr("It is damaged: %1 is of the wrong type.").arg(as::text(place.text())));
}

[[noreturn]] void failAsUnknown(const Place& place, const QString& word) {
    throw InputError(Message::tr("It is damaged, or from a newer EnvScope: %1 is \"%2\".")
                         .arg(as::text(place.text()), as::text(wording::abridged(word, 40))));
}

void checkSize(qsizetype size, qsizetype limit, const Place& place) {
    if (size > limit)
        throw InputError(
            Message::tr("It is too large: %1 is over the limit of %2.").arg(as::text(place.text()), limit));
}

QString textOf(const JsonPiece& json, const Place& place) {
    QString text = expect(json, QJsonValue::String, place).toString();
    checkSize(text.size(), maxTextLength, place);
    return text;
}

template <typename Enum>
Enum valueNamed(const QString& word, const Place& place) {
    constexpr int moreThanAnyEnumHas = 32;
    for (int number = 0; number < moreThanAnyEnumHas && !word.isEmpty(); ++number) {
        if (nameOf(static_cast<Enum>(number)) == word)
            return static_cast<Enum>(number);
    }
    failAsUnknown(place, word);
}

class Reader {
public:
    Reader(const JsonPiece& json, const Place& place, Store& store)
        : json_(json), object_(expect(json, QJsonValue::Object, place).toObject()), place_(place),
          store_(store) {}

    void always(const char* name, auto& value) const { read(member(name), value, {&place_, name}); }
    void added(const char* name, auto& value) const { optional(name, value); }
    void pieces(const char* name, auto& value) const { always(name, value); }
    void id(const char* name, QString& value) const { always(name, value); }
    static void derived(const char* /*name*/, const QJsonValue& /*value*/) {}
    bool has(const char* name, bool /*isInScan*/ = false) const {
        return object_.contains(QLatin1StringView(name));
    }

    void optional(const char* name, auto& value) const {
        if (has(name))
            always(name, value);
    }

    template <typename Value>
    void choice(const char* name, Value& value, scanjson::Word<Value> one,
                scanjson::Word<Value> other) const {
        const QString word = textOf(member(name), {&place_, name});
        if (word == QLatin1StringView(one.text))
            value = one.value;
        else if (word == QLatin1StringView(other.text))
            value = other.value;
        else
            failAsUnknown({&place_, name}, word);
    }

    void object(const char* name, const auto& fields) const {
        const JsonPiece json = member(name);
        const Reader inner(json, {&place_, name}, store_);
        fields(inner);
    }

    template <typename Value>
    void object(const char* name, std::optional<Value>& value, const auto& fields) const {
        if (!object_.value(QLatin1StringView(name)).isNull())
            object(name, [&](const Reader& inner) { fields(inner, value.emplace()); });
    }

private:
    JsonPiece member(const char* name) const { return json_.open(object_.value(QLatin1StringView(name))); }

    void countItems(qsizetype count, const Place& place) const {
        checkSize(count, maxItemsInList, place);
        store_.items += count;
        if (store_.items > maxItemsInAll)
            throw InputError(
                Message::tr("It is too large: its lists have over %1 items.").arg(maxItemsInAll));
    }

    void read(const JsonPiece& json, QString& text, const Place& place) const {
        text = *store_.texts.insert(textOf(json, place));
    }

    void read(const JsonPiece& json, Message& message, const Place& place) const {
        const QString text = *store_.texts.insert(textOf(json, place));
        message = store_.sentences.value(text, Message::verbatim(text));
    }
    void read(const JsonPiece& json, Fix& fix, const Place& place) const {
        FixRecord record;
        read(json, record, place);
        fix = fixOf(record);
    }
    static void read(const JsonPiece& json, Os& os, const Place& place) {
        os = expect(json, QJsonValue::Bool, place).toBool() ? Os::Kind::Linux : Os::Kind::Windows;
    }
    static void read(const JsonPiece& json, bool& flag, const Place& place) {
        flag = expect(json, QJsonValue::Bool, place).toBool();
    }

    static void read(const JsonPiece& json, std::optional<bool>& flag, const Place& place) {
        read(json, flag.emplace(), place);
    }

    static void read(const JsonPiece& json, QVersionNumber& version, const Place& place) {
        version = QVersionNumber::fromString(textOf(json, place).left(64));
    }

    static void read(const JsonPiece& json, Architecture& architecture, const Place& place) {
        const QString word = textOf(json, place);
        for (const Architecture each : {Architecture::X86, Architecture::X64, Architecture::Arm64}) {
            if (nameOf(each) == word)
                architecture = each;
        }
    }

    static void read(const JsonPiece& json, KernelTarget& target, const Place& place) {
        static const QRegularExpression form(R"(^(sm|compute)_(\d{1,9})([af]?)\z)");
        const QString name = textOf(json, place);
        const QRegularExpressionMatch parts = form.match(name);
        if (!parts.hasMatch())
            failAsUnknown(place, name);
        target = {parts.captured(2).toInt(), parts.captured(1) == u"compute"};
        if (parts.captured(3) == u"a")
            target.reach = KernelTarget::Reach::Exact;
        if (parts.captured(3) == u"f")
            target.reach = KernelTarget::Reach::Family;
    }

    void read(const JsonPiece& json, QMap<QString, QString>& map, const Place& place) const {
        const QJsonObject members = expect(json, QJsonValue::Object, place).toObject();
        countItems(members.size(), place);
        for (auto item = members.begin(); item != members.end(); ++item) {
            checkSize(item.key().size(), maxTextLength, place);
            read(json.open(item.value()), map[item.key()], place);
        }
    }

    template <typename Value>
    void read(const JsonPiece& json, Value& value, const Place& place) const {
        if constexpr (std::is_enum_v<Value>) {
            value = valueNamed<Value>(textOf(json, place), place);
        } else if constexpr (std::is_arithmetic_v<Value>) {
            value = static_cast<Value>(expect(json, QJsonValue::Double, place).toInteger());
        } else if constexpr (std::ranges::range<Value>) {
            const QJsonArray items = expect(json, QJsonValue::Array, place).toArray();
            countItems(items.size(), place);
            value.reserve(static_cast<decltype(value.size())>(items.size()));
            for (qsizetype index = 0; index < items.size(); ++index)
                read(json.open(items[index]), value.emplace_back(), {&place, nullptr, index});
        } else {
            const Reader inner(json, place, store_);
            scanjson::fields(inner, value);
        }
    }

    const JsonPiece& json_;
    QJsonObject object_;
    Place place_;
    Store& store_;
};

void checkCount(size_t count, const Message& message) {
    if (count > maxShown)
        throw InputError(message.arg(maxShown));
}

/// The graph follows these indexes.
void checkParents(const ImportResult& import) {
    for (const Load& load : import.loads) {
        int index = 0;
        for (const Request& request : load.requests) {
            if (request.parent < -1 || request.parent >= index++)
                throw InputError(Message::tr("It is damaged: a request's parent is not one before it."));
        }
    }
}

Scan readUtf8(QIODevice& device) {
    const JsonPiece json = JsonPiece::of(device);
    const qint64 version = json.value()["schema"].toInteger();
    if (version < 1)
        throw InputError(Message::tr("It is not a scan that EnvScope saved."));
    if (version > scanjson::formatVersion)
        throw InputError(
            Message::tr("It is of format %1, from a newer EnvScope. This one reads up to format %2.")
                .arg(version, scanjson::formatVersion));
    Scan scan;
    Store store{.sentences = readSentences(json.open(json.value()["sentences"]))};
    const Reader reader(json, {}, store);
    scanjson::fields(reader, scan);
    checkCounts(scan);
    for (const EnvironmentReport& report : scan.environments) {
        checkParents(report.startup);
        std::ranges::for_each(report.imports, checkParents);
    }
    scan.saved = scan.saved.value_or(SavedAs());
    return scan;
}

/// Windows PowerShell's `>` writes UTF-16. Qt's parser skips the mark that may open UTF-8.
Scan readAnyEncoding(QIODevice& device) {
    constexpr qint64 chunkBytes = qint64{1} << 20;
    const auto encoding = QStringConverter::encodingForData(device.peek(4)).value_or(QStringConverter::Utf8);
    if (encoding == QStringConverter::Utf8)
        return readUtf8(device);
    QStringDecoder decoder(encoding);
    QStringEncoder encoder(QStringConverter::Utf8);
    QBuffer utf8;
    for (QByteArray chunk = device.read(chunkBytes); !chunk.isEmpty(); chunk = device.read(chunkBytes))
        utf8.buffer() += QByteArray(encoder(QString(decoder(chunk))));
    utf8.open(QIODevice::ReadOnly);
    return readUtf8(utf8);
}

} // namespace

void checkCounts(const Scan& scan) {
    const Message tooManyFindings = Message::tr("It is too large: a list has over %1 findings.");
    checkCount(scan.environments.size(), Message::tr("It is too large: it has over %1 environments."));
    checkCount(scan.findings.size(), tooManyFindings);
    for (const EnvironmentReport& report : scan.environments) {
        checkCount(report.findings.size(), tooManyFindings);
        checkCount(report.imports.size(),
                   Message::tr("It is too large: an environment has over %1 imports."));
    }
}

Scan scanFromJson(const QByteArray& json) {
    QBuffer buffer;
    buffer.setData(json);
    buffer.open(QIODevice::ReadOnly);
    return readAnyEncoding(buffer);
}

Scan readSavedScan(const QString& localFile) {
    try {
        QFile file(localFile);
        // Opening a pipe could wait for ever.
        if (file.exists() && !QFileInfo(file).isFile())
            throw InputError(Message::tr("It is not a file."));
        if (!file.open(QIODevice::ReadOnly))
            throw InputError(Message::verbatim(file.errorString()));
        if (file.size() > maxSavedScanBytes)
            throw InputError(Message::tr("It is over %1 MB.").arg(maxSavedScanBytes >> 20));
        return readAnyEncoding(file);
    } catch (const InputError& error) {
        throw InputError(Message::tr("%1 could not be opened. %2")
                             .arg(as::path(QDir::toNativeSeparators(localFile)), error.message()));
    }
}

} // namespace envscope
