#include "core/base/message.h"

#include <QCoreApplication>
#include <utility>

namespace envscope {

Argument::Argument(const Message& message) : kind(Kind::Phrase), phrase(std::make_shared<Message>(message)) {}

Argument as::path(const QString& text) {
    return {Argument::Kind::Path, text};
}

Argument as::package(const QString& text) {
    return {Argument::Kind::Package, text};
}

Argument as::version(const QString& text) {
    return {Argument::Kind::Version, text};
}

Argument as::url(const QString& text) {
    return {Argument::Kind::Url, text};
}

Argument as::text(const QString& text) {
    return {Argument::Kind::Text, text};
}

Message Message::tr(const char* source, const char* comment, int count) {
    Message message;
    message.source_ = source;
    message.comment_ = comment;
    message.count_ = count;
    return message;
}

Message Message::of(const Argument& value) {
    if (value.phrase)
        return *value.phrase;
    if (value.text.isEmpty())
        return {};
    return tr("%1").arg(value);
}

Message& Message::operator+=(const Message& sentence) {
    if (isEmpty())
        *this = sentence;
    else if (!sentence.isEmpty())
        *this = tr("%1 %2", "two sentences").arg(*this, sentence);
    return *this;
}

QString Message::text() const {
    if (isEmpty())
        return {};
    const QString form = QCoreApplication::translate("envscope::Message", source_, comment_, count_);
    // In one pass, so that a "%2" in a file's name stays as it is.
    QString filled;
    for (qsizetype at = 0; at < form.size(); ++at) {
        const bool isMark = form[at] == u'%' && at + 1 < form.size();
        const int number = isMark ? form[at + 1].digitValue() : 0;
        if (number < 1 || std::cmp_greater(number, arguments_.size())) {
            filled += form[at];
            continue;
        }
        const Argument& argument = arguments_[static_cast<size_t>(number - 1)];
        filled += argument.phrase ? argument.phrase->text() : argument.text;
        ++at;
    }
    return filled;
}

Message Message::withArguments(const std::function<QString(const Argument&)>& replace) const {
    Message changed = *this;
    for (Argument& argument : changed.arguments_) {
        if (argument.phrase)
            argument = argument.phrase->withArguments(replace);
        else
            argument.text = replace(argument);
    }
    return changed;
}

QStringList textsOf(const Messages& messages) {
    QStringList texts;
    for (const Message& message : messages)
        texts.append(message.text());
    return texts;
}

} // namespace envscope
