#pragma once

#include "core/model/package_change.h"

/// The commands that make a new environment, and fill it.
namespace envscope::setup {

QStringList makeWithVenv(const QString& basePython, const QString& folder);
/// `python` is a program, or a version for uv to fetch.
QStringList makeWithUv(const QString& python, const QString& folder);
/// `place` is a folder, or else a name.
QStringList makeWithConda(const QString& conda, const QString& place, const QStringList& specs);

/// `python` is the words that start it.
QStringList installWithPip(const QStringList& python, const WheelRequest& request);
/// Into the active environment, if `python` is empty.
QStringList installWithUv(const QString& python, const WheelRequest& request);

/// For the user, and not in the environment, so that every Jupyter of theirs offers it.
QStringList registerKernel(const QString& python, const QString& name);

} // namespace envscope::setup
