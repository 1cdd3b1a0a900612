#pragma once

#include <QIODevice>
#include <QJsonValue>

#include <vector>

namespace envscope {

/// A value in a JSON file of any size. Qt's parser needs six times a text's size in memory, so it is given
/// one piece at a time: a large list or object stays in the file until it is opened.
class JsonPiece {
public:
    static constexpr int maxDepth = 64;
    /// For the text of one list or object, less the lists and objects in it.
    static constexpr qint64 maxOwnBytes = qint64{16} << 20;

    /// The UTF-8 from the device's position to its end. The device must outlive every piece. A piece of up to
    /// `wholeBytes` is parsed in one go. Throws InputError.
    static JsonPiece of(QIODevice& device, qint64 wholeBytes = qint64{256} << 10);

    /// Its items or members mean something only once they have passed through `open`.
    const QJsonValue& value() const { return value_; }
    /// Throws InputError.
    JsonPiece open(const QJsonValue& itemOrMember) const;

private:
    struct Span {
        qint64 start = 0;
        qint64 end = 0;
    };
    class Outliner;

    JsonPiece parseWhole(Span span) const;
    JsonPiece parseOutline(Span span) const;
    QByteArray read(Span span) const;

    QJsonValue value_;
    /// Null once all of the value is parsed. Until then, `[n]` stands for the n-th of `unread_`.
    QIODevice* device_ = nullptr;
    std::vector<Span> unread_;
    qint64 wholeBytes_ = 0;
};

} // namespace envscope
