#pragma once

#include <QString>

#include <vector>

namespace envscope::ui {

struct Bookmark {
    QString title;
    /// From 0.
    size_t page = 0;
    /// In points, from the foot of the page.
    double height = 0;
};

/// QPdfWriter has no bookmarks, so they are appended to its file as an update.
QByteArray withBookmarks(QByteArray pdf, const std::vector<Bookmark>& bookmarks);

} // namespace envscope::ui
