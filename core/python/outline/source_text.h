#pragma once

#include <QByteArray>

#include <string_view>

namespace envscope::outlining {

/// A Python file as UTF-8, with no BOM and no NUL, and with lines that end in LF or CRLF.
class SourceText {
public:
    /// It may refer to `bytes`. Throws Refusal or Unreadable.
    explicit SourceText(QByteArrayView bytes);
    Q_DISABLE_COPY_MOVE(SourceText)
    ~SourceText() = default;

    std::string_view text() const { return {text_.data(), static_cast<size_t>(text_.size())}; }
    /// Whether the text is the end of the file's own bytes.
    bool isVerbatim() const { return converted_.isNull(); }

private:
    void replace(QByteArray text);

    QByteArrayView text_;
    QByteArray converted_;
};

} // namespace envscope::outlining
