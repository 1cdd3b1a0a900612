#include "core/report/json_report.h"

#include "core/report/saved_sentences.h"
#include "core/report/scan_fields.h"

#include <QJsonArray>
#include <QUuid>

#include <map>
#include <ranges>

namespace envscope {
namespace {

bool saysSomething(const QJsonValue& value) {
    switch (value.type()) {
    case QJsonValue::String: return !value.toString().isEmpty();
    case QJsonValue::Array: return !value.toArray().isEmpty();
    case QJsonValue::Object: return !value.toObject().isEmpty();
    default: return value.toBool() || value.toInteger() != 0;
    }
}

struct Output {
    const ByteSink& sink;
    QJsonDocument::JsonFormat layout;
    /// With the indent of the object being written; empty if the layout is compact.
    QByteArray lineBreak = layout == QJsonDocument::Indented ? "\n" : "";

    /// For an item of a list that is a field of this object.
    Output inner() const {
        if (lineBreak.isEmpty())
            return *this;
        return {sink, layout, lineBreak + QByteArray(8, ' ')};
    }
};

class Writer {
public:
    void always(const char* name, const auto& value) { derived(name, convert(value)); }
    void added(const char* name, const auto& value) { always(name, value); }
    void id(const char* name, const QString& value) { derived(name, value); }
    void derived(const char* name, const QJsonValue& value) {
        object_.insert(QLatin1StringView(name), value);
    }
    static bool has(const char* /*name*/, bool isInScan) { return isInScan; }

    template <typename Value>
    void choice(const char* name, Value value, scanjson::Word<Value> one, scanjson::Word<Value> other) {
        derived(name, value == one.value ? one.text : other.text);
    }

    void optional(const char* name, const std::optional<bool>& flag) {
        if (flag)
            derived(name, *flag);
    }

    template <typename Value>
    void optional(const char* name, const Value& value) {
        if constexpr (std::is_enum_v<Value>) {
            if (value != Value{})
                always(name, value);
        } else if (const QJsonValue json = convert(value); saysSomething(json)) {
            derived(name, json);
        }
    }

    void object(const char* name, const auto& fields) {
        Writer inner;
        fields(inner);
        derived(name, inner.object_);
    }

    template <typename Value>
    void object(const char* name, const std::optional<Value>& value, const auto& fields) {
        if (value)
            object(name, [&fields, &present = *value](Writer& inner) { fields(inner, present); });
        else
            derived(name, QJsonValue::Null);
    }

    /// Only for the fields of a scan, and of an item of such a list.
    void pieces(const char* name, const auto& items) {
        if (items.empty()) {
            derived(name, QJsonArray());
            return;
        }
        derived(name, QJsonArray{QLatin1StringView(gap())});
        lists_[name] = [&items](const Output& output) {
            for (const auto& item : items) {
                if (&item != &items.front())
                    output.sink(',' + output.lineBreak);
                Writer inner;
                scanjson::fields(inner, item);
                inner.writeTo(output);
            }
        };
    }

    /// Qt writes the object, and each list of pieces then fills its gap.
    void writeTo(const Output& output) const {
        QByteArray text = QJsonDocument(object_).toJson(output.layout).trimmed();
        if (output.layout == QJsonDocument::Indented)
            text.replace('\n', output.lineBreak);
        const QByteArray quotedGap = '"' + gap() + '"';
        qsizetype written = 0;
        for (const auto& [name, writeItems] : lists_) {
            const qsizetype at = text.indexOf(quotedGap, written);
            output.sink(text.sliced(written, at - written));
            writeItems(output.inner());
            written = at + quotedGap.size();
        }
        output.sink(text.sliced(written));
    }

private:
    /// No text of a scan can foresee it.
    static const QByteArray& gap() {
        static const QByteArray text = QUuid::createUuid().toByteArray(QUuid::Id128);
        return text;
    }

    static QJsonValue convert(const QString& text) { return text; }
    static QJsonValue convert(const Message& message) { return message.text(); }
    static QJsonValue convert(const Fix& fix) { return convert(recordOf(fix)); }
    static QJsonValue convert(Os os) { return os.isLinux(); }
    static QJsonValue convert(const QVersionNumber& version) { return version.toString(); }
    static QJsonValue convert(const KernelTarget& target) { return target.name(); }

    static QJsonValue convert(const QMap<QString, QString>& map) {
        QJsonObject json;
        for (auto item = map.cbegin(); item != map.cend(); ++item)
            json.insert(item.key(), item.value());
        return json;
    }

    template <typename Value>
    static QJsonValue convert(const Value& value) {
        if constexpr (std::is_enum_v<Value>) {
            return nameOf(value);
        } else if constexpr (std::is_arithmetic_v<Value>) {
            return value;
        } else if constexpr (std::ranges::range<Value>) {
            QJsonArray array;
            for (const auto& item : value)
                array.append(convert(item));
            return array;
        } else {
            Writer inner;
            scanjson::fields(inner, value);
            return inner.object_;
        }
    }

    QJsonObject object_;
    /// By name, which is the order in which Qt writes them.
    std::map<std::string_view, std::function<void(const Output&)>> lists_;
};

void explanationFields(Writer& json, const Answer& answer) {
    QJsonArray usualCauses;
    for (const UsualCause& cause : answer.usualCauses) {
        QJsonObject item{{"text", cause.text.text()}};
        if (!cause.rule.isEmpty())
            item.insert("rule", cause.rule);
        usualCauses.append(item);
    }
    json.always("result", answer.kind);
    json.always("summary", answer.summary);
    json.derived("usual_causes", usualCauses);
    json.optional("winerror", answer.error.winerror);
    json.optional("dll", answer.error.dll);
    json.optional("module", answer.error.module);
    json.optional("unrelated", answer.isUnrelated);
    json.optional("works_in", answer.worksIn);
}

void checkFields(Writer& json, const Check& check) {
    const ProgramReport& program = check.scan.environments.at(0).ofProgram;
    QJsonArray scripts;
    for (const ScriptOutcome& script : program.scripts)
        scripts.append(QJsonObject{{"name", script.name},
                                   {"file", script.file},
                                   {"plugin", script.isPlugin},
                                   {"verdict", nameOf(script.verdict)},
                                   {"detail", script.detail.text()}});
    QJsonArray requirements;
    for (const DemandOutcome& demand : program.demands)
        requirements.append(QJsonObject{{"requirement", demand.spec},
                                        {"file", demand.file},
                                        {"installed", demand.found},
                                        {"met", demand.isMet}});
    json.always("path", check.path);
    json.always("verdict", check.verdict);
    json.always("summary", check.summary);
    json.always("environment", check.scan.environments.at(0).environment.path);
    json.always("why", check.choice);
    json.always("works_in", check.worksIn);
    json.derived("scripts", scripts);
    json.derived("requirements", requirements);
}

void writeFile(const Writer& writer, QJsonDocument::JsonFormat layout, const ByteSink& sink) {
    writer.writeTo({sink, layout});
    sink("\n");
}

} // namespace

QJsonDocument::JsonFormat layoutFor(const Scan& scan) {
    constexpr size_t maxIndented = 200;
    size_t count = scan.environments.size();
    for (const EnvironmentReport& report : scan.environments)
        count += report.imports.size();
    return count <= maxIndented ? QJsonDocument::Indented : QJsonDocument::Compact;
}

void writeJson(const Scan& scan, QJsonDocument::JsonFormat layout, const ByteSink& sink) {
    Writer writer;
    scanjson::fields(writer, scan);
    if (const QJsonArray sentences = scan.saved ? sentencesOf(scan) : QJsonArray(); !sentences.isEmpty())
        writer.derived("sentences", sentences);
    writeFile(writer, layout, sink);
}

void writeJson(const Answer& answer, QJsonDocument::JsonFormat layout, const ByteSink& sink) {
    Writer writer;
    scanjson::fields(writer, answer.scan);
    writer.object("explanation", [&](Writer& explanation) { explanationFields(explanation, answer); });
    writeFile(writer, layout, sink);
}

void writeJson(const Check& check, QJsonDocument::JsonFormat layout, const ByteSink& sink) {
    Writer writer;
    scanjson::fields(writer, check.scan);
    writer.object("check", [&](Writer& fields) { checkFields(fields, check); });
    writeFile(writer, layout, sink);
}

} // namespace envscope
