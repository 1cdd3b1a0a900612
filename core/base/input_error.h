#pragma once

#include "core/base/message.h"

#include <stdexcept>

namespace envscope {

/// Input that cannot be used. The message names the cause, in words meant for the user.
class InputError : public std::runtime_error {
public:
    explicit InputError(const Message& message)
        : std::runtime_error(message.text().toStdString()), message_(std::make_shared<Message>(message)) {}

    const Message& message() const { return *message_; }

private:
    /// Shared, since copying an exception must not throw.
    std::shared_ptr<const Message> message_;
};

/// The cause, behind the name of the file that it is in.
inline Message errorIn(const QString& file, const Message& cause) {
    return Message::tr("%1: %2", "a file and its fault").arg(as::path(file), cause);
}

/// What went wrong, in an InputError's own words or else in those of the library that threw.
inline Message messageOf(const std::exception& error) {
    const auto* inputError = dynamic_cast<const InputError*>(&error);
    return inputError != nullptr ? inputError->message() : Message::verbatim(QString::fromUtf8(error.what()));
}

} // namespace envscope
