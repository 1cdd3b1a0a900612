#pragma once

#include "tests/support/installs.h"

#include <QFile>

namespace envscope::test {

struct SampleProgram {
    QString name;
    QString answer;
    Files files;
};

/// Text before the first `-- path` line is left out.
inline Files filesIn(const QByteArray& text) {
    Files files;
    QString path;
    for (const QByteArray& line : text.split('\n')) {
        if (line.startsWith("-- ")) {
            path = QString::fromUtf8(line.mid(3));
            files[path] = {};
        } else if (!path.isEmpty()) {
            files[path] += line + '\n';
        }
    }
    return files;
}

inline QByteArrayList programTexts() {
    QFile file(":/programs.txt");
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        qFatal("programs.txt is not among the resources.");
    return file.readAll().replace("\n== ", "\f").split('\f').mid(1);
}

inline std::vector<SampleProgram> readPrograms() {
    std::vector<SampleProgram> programs;
    for (const QByteArray& text : programTexts()) {
        const QString heading = QString::fromUtf8(text).section(u'\n', 0, 0);
        programs.push_back({heading.section(" -> ", 0, 0), heading.section(" -> ", 1), filesIn(text)});
    }
    return programs;
}

} // namespace envscope::test
