#pragma once

#include "core/base/input_error.h"

#include <QMap>
#include <QStringList>

namespace envscope {

struct Command {
    /// The program, then its arguments.
    QStringList words;
    /// An empty value is unset.
    QMap<QString, QString> variables;
};

/// A manager ended with an error. The message has its last words.
class ManagerError : public InputError {
public:
    using InputError::InputError;
};

/// It could not reach an index, so its answer says nothing of the packages.
class NetworkError : public ManagerError {
public:
    using ManagerError::ManagerError;
};

/// What a driver is lent to work with, since it starts no program and writes no file itself.
class Desk {
public:
    Desk() = default;
    virtual ~Desk() = default;
    Q_DISABLE_COPY_MOVE(Desk)

    struct Reply {
        QString output;
        QString errors;
    };

    /// Throws ManagerError if the program fails, and InputError if it is cancelled or does not start.
    virtual Reply run(const Command& command) const = 0;
    /// The path of a file or folder in a scratch folder outside the environment.
    virtual QString path(const QString& name) const = 0;
    /// Returns the path.
    virtual QString write(const QString& name, const QByteArray& bytes) const = 0;
    virtual QByteArray read(const QString& name) const = 0;
    /// Of all the files in a folder.
    virtual qint64 sizeOf(const QString& name) const = 0;
};

} // namespace envscope
