#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>

namespace envscope::test {

/// A zip file of deflated members, by their paths.
QByteArray zipOf(const QMap<QString, QByteArray>& files);

} // namespace envscope::test
