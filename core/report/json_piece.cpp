#include "core/report/json_piece.h"

#include "core/base/input_error.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace envscope {
namespace {

constexpr qint64 chunkBytes = qint64{256} << 10;

QJsonValue parse(const QByteArray& text, const auto& placeInFile) {
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError)
        throw InputError(Message::tr("It is not valid JSON: %1 at byte %2.")
                             .arg(as::text(error.errorString()), placeInFile(error.offset)));
    return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
}

} // namespace

/// Copies a list or an object, with `[n]` in the place of each that it holds. It only matches brackets: Qt
/// judges the syntax.
class JsonPiece::Outliner {
public:
    explicit Outliner(qint64 start) : start_(start), position_(start) {}

    void add(QByteArrayView bytes) {
        for (const char byte : bytes) {
            const bool wasOwn = depth_ <= 1;
            follow(byte);
            if (wasOwn && depth_ <= 1)
                text_.append(byte);
            else if (wasOwn)
                leaveOut();
            else
                spans_.back().end = position_ + 1;
            ++position_;
        }
        if (text_.size() > maxOwnBytes)
            throw InputError(
                Message::tr("It is too large: one list or object is over %1 MB.").arg(maxOwnBytes >> 20));
    }

    const QByteArray& text() const { return text_; }
    const std::vector<Span>& spans() const { return spans_; }

    qint64 placeInFile(qint64 offset) const {
        const auto before =
            static_cast<size_t>(std::ranges::upper_bound(resumes_, offset) - resumes_.begin());
        if (before == 0)
            return start_ + offset;
        return spans_[before - 1].end + offset - resumes_[before - 1];
    }

private:
    void follow(char byte) {
        if (isEscaped_)
            isEscaped_ = false;
        else if (byte == '"')
            isInString_ = !isInString_;
        else if (isInString_)
            isEscaped_ = byte == '\\';
        else if (byte == ']' || byte == '}')
            --depth_;
        else if ((byte == '[' || byte == '{') && ++depth_ > maxDepth)
            throw InputError(Message::tr("It is nested over %1 levels deep.").arg(maxDepth));
    }

    void leaveOut() {
        text_ += '[' + QByteArray::number(spans_.size()) + ']';
        spans_.push_back({position_, position_ + 1});
        resumes_.push_back(text_.size());
    }

    QByteArray text_;
    std::vector<Span> spans_;
    /// Where `text_` goes on after each span.
    std::vector<qint64> resumes_;
    qint64 start_;
    qint64 position_;
    qint64 depth_ = 0;
    bool isInString_ = false;
    bool isEscaped_ = false;
};

JsonPiece JsonPiece::of(QIODevice& device, qint64 wholeBytes) {
    JsonPiece file;
    file.device_ = &device;
    file.wholeBytes_ = wholeBytes;
    return file.parseOutline({device.pos(), device.size()});
}

JsonPiece JsonPiece::open(const QJsonValue& itemOrMember) const {
    if (device_ == nullptr || !itemOrMember.isArray()) {
        JsonPiece parsed;
        parsed.value_ = itemOrMember;
        return parsed;
    }
    const Span span = unread_.at(static_cast<size_t>(itemOrMember[0].toInteger()));
    return span.end - span.start <= wholeBytes_ ? parseWhole(span) : parseOutline(span);
}

JsonPiece JsonPiece::parseWhole(Span span) const {
    JsonPiece piece;
    piece.value_ = parse(read(span), [&](qint64 offset) { return span.start + offset; });
    return piece;
}

JsonPiece JsonPiece::parseOutline(Span span) const {
    Outliner outliner(span.start);
    for (qint64 at = span.start; at < span.end; at += chunkBytes)
        outliner.add(read({at, std::min(at + chunkBytes, span.end)}));
    JsonPiece piece;
    piece.value_ = parse(outliner.text(), [&](qint64 offset) { return outliner.placeInFile(offset); });
    piece.device_ = device_;
    piece.unread_ = outliner.spans();
    piece.wholeBytes_ = wholeBytes_;
    return piece;
}

QByteArray JsonPiece::read(Span span) const {
    QByteArray bytes;
    if (device_->seek(span.start))
        bytes = device_->read(span.end - span.start);
    if (bytes.size() != span.end - span.start)
        throw InputError(Message::tr("It could not be read to its end."));
    return bytes;
}

} // namespace envscope
