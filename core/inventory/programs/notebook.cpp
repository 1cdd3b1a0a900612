#include "core/inventory/programs/notebook.h"

#include "core/base/input_error.h"
#include "core/base/ospath.h"
#include "core/machine/disk.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace envscope {
namespace {

QString sourceOf(const QJsonValue& source) {
    QString text = source.toString();
    const QJsonArray lines = source.toArray();
    for (const auto& line : lines)
        text += line.toString();
    return text;
}

/// IPython's own commands become `pass`, and keep their lines. Empty if the cell is not Python at all.
QString asPython(const QString& cell) {
    static const QRegularExpression otherLanguage(R"(\A\s*+%%(?!time|capture|prun))");
    static const QRegularExpression command(
        R"(^([ \t]*+)(?:(?:[\w, ]++= *+)?[%!][\w%!./~$](?:.*\\\n)*+.*|\?.*|[\w.]++\?\??|(?:pip|conda|cd|ls) [\w./~-].*)$)",
        QRegularExpression::MultilineOption);
    if (cell.contains(otherLanguage))
        return {};
    QString code;
    qsizetype done = 0;
    for (const auto& match : command.globalMatch(cell)) {
        const QStringView before = QStringView(cell).first(match.capturedStart());
        // Inside brackets, such a line goes on with an expression.
        const QStringView pending = QStringView(before).sliced(done);
        if (pending.count(u'(') + pending.count(u'[') > pending.count(u')') + pending.count(u']'))
            continue;
        code += pending.toString() + match.captured(1) + "pass" +
                QString(match.capturedView().count(u'\n'), u'\n');
        done = match.capturedEnd();
    }
    return code + cell.mid(done) + u'\n';
}

} // namespace

Program readNotebook(const QString& file, const QString& text) {
    static const QRegularExpression installing(R"(^\s*+[%!]?(?:\S++ -m |uv )?(?:pip3?|conda|mamba) install )",
                                               QRegularExpression::MultilineOption);
    constexpr qsizetype maxCellLength = 200'000;
    const QJsonObject notebook = parseJsonObject(text);
    if (!notebook["cells"].isArray())
        throw InputError(Message::tr("It has no list of cells, so it is not a notebook of format 4."));
    const QJsonValue kernel = notebook["metadata"][u"kernelspec"];
    if (const QString language = kernel[u"language"].toString("python"); !ospath::same(language, u"python"))
        throw InputError(Message::tr("It is a notebook for %1, not for Python.").arg(as::text(language)));

    Script script{.name = ospath::name(file), .file = file, .folder = ospath::parent(file)};
    int line = 1;
    const QJsonArray cells = notebook["cells"].toArray();
    for (const auto& item : cells) {
        const QJsonObject cell = item.toObject();
        if (cell["cell_type"] != "code")
            continue;
        const QString source = sourceOf(cell["source"]).remove(u'\r');
        if (source.size() > maxCellLength)
            throw InputError(
                Message::tr("A cell has over %1 characters, which is the limit.").arg(maxCellLength));
        script.installsPackages |= source.contains(installing);
        script.cells.push_back({line, asPython(source).toUtf8()});
        line += static_cast<int>(source.count(u'\n')) + 1;
    }
    return {.path = file, .scripts = {script}, .kernel = kernel[u"name"].toString()};
}

} // namespace envscope
