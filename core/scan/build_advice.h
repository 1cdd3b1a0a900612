#pragma once

#include "core/model/build_advice.h"
#include "core/model/scan.h"

namespace envscope {

/// The series in what a user typed, such as "3.12"; null for empty text. Throws InputError.
QVersionNumber readPythonSeries(const QString& text);

/// The Pythons that a virtual environment can be made from: the newest first, and conda's last.
std::vector<const Environment*> basePythonsIn(const Scan& scan);

/// The installed Python that has the best build of the most of these frameworks, the first above all. If none
/// has it for the first, it is one that is yet to be installed.
QVersionNumber bestPythonFor(const QStringList& frameworks, const Scan& scan);

/// From the tables alone. A null Python is chosen.
BuildAdvice adviseBuilds(const Scan& scan, const QVersionNumber& python = {},
                         QDate today = QDate::currentDate());

} // namespace envscope
