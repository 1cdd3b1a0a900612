#pragma once

#include <QStringList>

/// The scanned machine's paths as text, with the same answers wherever EnvScope runs. A path that starts with
/// one `/` is Linux's, and keeps its slashes and its case. Any other, and any bare name, follows Windows'
/// rules.
namespace envscope::ospath {

/// Backslashes only, no `.` or `..`, no `\\?\`, an upper-case drive, and no trailing slash but in `C:\`.
QString clean(const QString& path);
/// `relative` below `folder`, cleaned; an absolute `relative` stands alone.
QString join(const QString& folder, const QString& relative);
/// Appends one name to a clean path.
QString child(const QString& folder, const QString& name);
QString parent(const QString& path);
QString name(const QString& path);

bool isPosix(QStringView path);
QChar separatorOf(const QString& path);
bool isAbsolute(const QString& path);
bool isUnc(const QString& path);

/// Equal for names that Windows treats as one.
QString key(const QString& path);
bool same(QStringView left, QStringView right);
bool isInside(const QString& path, const QString& folder);
/// Matches a name against a pattern with at most one `*`, ignoring case.
bool matches(QStringView name, QStringView pattern);
bool matchesAny(QStringView name, std::initializer_list<QStringView> patterns);
/// The order in which NTFS lists names, and so the order of Python's `glob`.
bool listsBefore(const QString& left, const QString& right);

/// The folders of a `;` or `:` list such as PATH, as their writer meant them: unquoted, absolute and clean.
QStringList splitList(const QString& list);
/// Keeps the first of each set of equal paths, and drops empty ones.
QStringList unique(const QStringList& paths);

} // namespace envscope::ospath
