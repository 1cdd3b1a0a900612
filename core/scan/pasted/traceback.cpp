#include "core/scan/pasted/traceback.h"

#include "core/base/ospath.h"
#include "core/python/name.h"

#include <QRegularExpression>

namespace envscope {
namespace {

constexpr size_t maxExceptions = 8;
constexpr size_t maxFrames = 200;
constexpr int maxLinesOfMessage = 20;

/// The path that ends the text: from its drive, its `File `, or else the space before it.
QString pathEnding(const QString& text) {
    static const QRegularExpression start(R"((?<![\w\\/])[A-Za-z]:[\\/]|(?<=\A|\s)~[\\/]|(?<=File )\S)");
    const qsizetype at = text.lastIndexOf(start);
    return tidiedPath(text.mid(at < 0 ? text.lastIndexOf(u' ') + 1 : at));
}

bool isTopLevel(QStringView function) {
    return function.isEmpty() || function.startsWith(u"<m") || function.startsWith(u"<cell");
}

std::optional<Frame> frameIn(const QString& line) {
    static const QRegularExpression python(R"re(File "([^"]++)", line (\d{1,9})(?:, in (\S+))?)re");
    // IPython, Rich and pytest.
    static const QRegularExpression others(R"(\.pyx?:(\d{1,9})(?:[,:]? in (\S+)|:?\s*+\z))");
    static const QRegularExpression oldIpython(R"(\.py in (<module>|[\w.]+\())");
    static const QRegularExpression cell(R"((?:Cell|Input) In ?\[|<ipython-input-\S+> in )");
    if (const auto match = line.contains(u"File \"") ? python.match(line) : QRegularExpressionMatch();
        match.hasMatch())
        return Frame{tidiedPath(match.captured(1)), match.captured(2).toInt(),
                     isTopLevel(match.capturedView(3))};
    if (line.contains(u".py")) {
        if (const auto match = others.match(line); match.hasMatch())
            return Frame{pathEnding(line.left(match.capturedStart(1) - 1)), match.captured(1).toInt(),
                         isTopLevel(match.capturedView(2))};
        if (const auto match = oldIpython.match(line); match.hasMatch())
            return Frame{pathEnding(line.left(match.capturedStart() + 3)), 0,
                         isTopLevel(match.capturedView(1))};
    }
    if ((line.contains(u" In") || line.contains(u"<ipython")) && line.contains(cell))
        return Frame{.isTopLevel = true};
    return std::nullopt;
}

QStringList importsIn(const QString& line) {
    static const QRegularExpression statement(
        R"((?<![\w.'"`])(?:from ([\w.]++) import |import (\w[\w., ]*+)))");
    const auto match = statement.match(line);
    QStringList modules;
    for (const QString& part : (match.captured(1) + match.captured(2)).split(u','))
        modules.append(part.trimmed().section(u' ', 0, 0));
    modules.removeIf([](const QString& module) { return !isModuleName(module); });
    return modules;
}

/// Takes one line after another.
class Reader {
public:
    void take(const QString& line) {
        if (const std::optional<Frame> frame = frameIn(line))
            addFrame(*frame);
        else if (!addException(line))
            addOther(line);
    }

    std::vector<PastedException> finish() {
        // A paste can be cut off before its last line.
        if (!frames_.empty())
            exceptions_.push_back({.frames = std::move(frames_)});
        return std::move(exceptions_);
    }

private:
    void addFrame(const Frame& frame) {
        if (frames_.size() == maxFrames)
            frames_.erase(frames_.begin() + maxFrames / 2);
        frames_.push_back(frame);
        linesAfterFrame_ = 0;
        linesOfMessage_ = 0;
    }

    bool addException(const QString& line) {
        static const QRegularExpression exception(
            R"((?<![\w.(])(?:[A-Za-z_]\w*+\.)*+(\w*?(?:Error|Exception|Exit|Interrupt|NotFound|Conflict|ExceptionGroup))(?:: ?(.*)|\s*+\z))");
        static const QRegularExpression code(R"(\b(?:raise|except|class)\b)");
        const bool mayBeOne = line.contains(u"Error") || line.contains(u"Ex") ||
                              line.contains(u"Interrupt") || line.contains(u"NotFound") ||
                              line.contains(u"Conflict");
        const auto match = mayBeOne ? exception.match(line) : QRegularExpressionMatch();
        if (!match.hasMatch() || line.left(match.capturedStart()).contains(code) ||
            (frames_.empty() && !match.hasCaptured(2)))
            return false;
        if (exceptions_.size() == maxExceptions)
            exceptions_.erase(exceptions_.begin());
        exceptions_.push_back({match.captured(1), match.captured(2).trimmed(), std::exchange(frames_, {})});
        linesOfMessage_ = maxLinesOfMessage;
        return true;
    }

    void addOther(const QString& line) {
        // IPython and Rich number the lines round a frame's own, and point to that one.
        static const QRegularExpression pointed(R"((?:-+>|❱) *(\d{1,9}) )");
        static const QRegularExpression numbered(R"(\A\s*+\d++ )");
        if (line.contains(u"Traceback (") || line.contains(u"the above exception", Qt::CaseInsensitive)) {
            frames_.clear();
            linesOfMessage_ = 0;
        } else if (linesOfMessage_ > 0) {
            --linesOfMessage_;
            exceptions_.back().message += u'\n' + line.trimmed();
        } else if (!frames_.empty() && !line.trimmed().isEmpty()) {
            const bool isFirst = linesAfterFrame_++ == 0;
            if (line.contains(u"import ") &&
                (line.contains(pointed) || (isFirst && !line.contains(numbered))))
                frames_.back().imports = importsIn(line);
        }
    }

    std::vector<PastedException> exceptions_;
    std::vector<Frame> frames_;
    int linesAfterFrame_ = 0;
    /// How many more may belong to the latest exception.
    int linesOfMessage_ = 0;
};

} // namespace

QString withBackslashes(QString text) {
    static const QRegularExpression slashes(R"([\\/]+)");
    return text.replace(slashes, "\\");
}

QString tidiedPath(QString path) {
    path = path.trimmed();
    const bool isWindows = path.contains(u'\\') || path.mid(1, 1) == u":" || path.contains(u"/Lib/");
    if (isWindows)
        path = withBackslashes(path);
    return ospath::isAbsolute(path) ? ospath::clean(path) : path;
}

std::vector<PastedException> readExceptions(const QStringList& lines) {
    Reader reader;
    for (const QString& line : lines)
        reader.take(line);
    return reader.finish();
}

} // namespace envscope
