#pragma once

#include <QCoreApplication>
#include <QString>

#include <stdexcept>

namespace envscope {

/// The translation context of everything that the core says to the user.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

/// Input that cannot be used. The message names the cause, in words meant for the user.
class InputError : public std::runtime_error {
public:
    explicit InputError(const QString& message) : std::runtime_error(message.toStdString()) {}
    QString message() const { return QString::fromUtf8(what()); }
};

} // namespace envscope
