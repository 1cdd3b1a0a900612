#pragma once

#include <QByteArray>
#include <QStringList>
#include <QVersionNumber>
#include <concepts>
#include <functional>
#include <memory>
#include <vector>

namespace envscope {

class Message;

/// What fills one placeholder of a message. A bare string is not one: `as` says what kind of thing it is.
struct Argument {
    enum class Kind { Text, Number, Path, Package, Version, Url, Phrase };

    Kind kind = Kind::Text;
    QString text;
    /// Stands in the place of `text` for a phrase, which is translated too.
    std::shared_ptr<const Message> phrase;

    Argument(Kind ofKind, QString value) : kind(ofKind), text(std::move(value)) {}
    Argument(std::integral auto number) : Argument(Kind::Number, QString::number(number)) {}
    Argument(const QVersionNumber& version) : Argument(Kind::Version, version.toString()) {}
    Argument(const Message& message);
};

namespace as {

/// A file or a folder, by its path or by its name alone.
Argument path(const QString& text);
/// A package, a module or a requirement.
Argument package(const QString& text);
Argument version(const QString& text);
Argument url(const QString& text);
/// Anything else that stays as it is in every language, such as a variable or another program's words.
Argument text(const QString& text);

} // namespace as

/// Something to tell the user. It stays data until `text` puts it into the user's language.
class Message {
public:
    Message() = default;

    /// `source` is English, with `%1` to `%9` for the arguments and `%n` for the count. The name and the
    /// parameters are those that Qt's translation tools look for.
    static Message tr(const char* source, const char* comment = nullptr, int count = -1);
    /// One value, with no words round it.
    static Message of(const Argument& value);
    /// Words that are not EnvScope's to translate, such as Python's, or those of a saved scan.
    static Message verbatim(const QString& text) { return of(as::text(text)); }

    template <std::convertible_to<Argument>... Values>
    Message arg(const Values&... values) const {
        Message filled = *this;
        (filled.arguments_.emplace_back(values), ...);
        return filled;
    }

    /// Adds a sentence, unless that is empty.
    Message& operator+=(const Message& sentence);
    friend Message operator+(Message first, const Message& second) { return first += second; }
    bool operator==(const Message& other) const { return text() == other.text(); }

    bool isEmpty() const { return source_.isEmpty(); }
    const QByteArray& source() const { return source_; }
    const QByteArray& comment() const { return comment_; }
    const std::vector<Argument>& arguments() const { return arguments_; }
    int count() const { return count_; }

    QString text() const;
    /// The same words round other values. `replace` sees each argument, those of inner phrases too.
    Message withArguments(const std::function<QString(const Argument&)>& replace) const;

private:
    QByteArray source_;
    QByteArray comment_;
    std::vector<Argument> arguments_;
    int count_ = -1;
};

using Messages = QList<Message>;

QStringList textsOf(const Messages& messages);

} // namespace envscope
