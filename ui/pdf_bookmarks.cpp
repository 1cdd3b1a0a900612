#include "ui/pdf_bookmarks.h"

#include <QRegularExpression>
#include <QStringEncoder>

namespace envscope::ui {
namespace {

QString captured(const QString& text, const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::DotMatchesEverythingOption)
        .match(text)
        .captured(1);
}

/// What stands between the brackets of an object's dictionary.
QString entriesOf(const QByteArray& pdf, const QString& number) {
    const qsizetype start = pdf.lastIndexOf('\n' + number.toLatin1() + " 0 obj\n");
    return captured(QString::fromLatin1(pdf.mid(start, pdf.indexOf("endobj", start) - start)), "<<(.*)>>");
}

QString reference(qsizetype number) {
    return QString("%1 0 R").arg(number);
}

} // namespace

QByteArray withBookmarks(QByteArray pdf, const std::vector<Bookmark>& bookmarks) {
    const QString trailer = QString::fromLatin1(pdf.mid(pdf.lastIndexOf("trailer")));
    const QString root = captured(trailer, R"(/Root (\d+))");
    const QString catalogue = entriesOf(pdf, root);
    const QStringList pages =
        captured(entriesOf(pdf, captured(catalogue, R"(/Pages (\d+))")), R"(/Kids\s*\[(.*?)\])").split(u'R');
    const qsizetype outline = captured(trailer, R"(/Size (\d+))").toLongLong();
    const qsizetype last = outline + std::ssize(bookmarks);

    QString table = "xref\n";
    const auto append = [&](qsizetype number, const QString& entries) {
        table += QString("%1 1\n%2 00000 n \n").arg(number).arg(pdf.size(), 10, 10, QChar(u'0'));
        pdf += QString(QString::number(number) + " 0 obj\n<<" + entries + ">>\nendobj\n").toLatin1();
    };
    append(root.toLongLong(), catalogue + "/Outlines " + reference(outline) + "\n/PageMode /UseOutlines\n");
    append(outline, QString("/Type /Outlines /First %1 /Last %2 /Count %3")
                        .arg(reference(outline + 1), reference(last))
                        .arg(bookmarks.size()));
    qsizetype number = outline;
    for (const Bookmark& bookmark : bookmarks) {
        const QByteArray title = QStringEncoder(QStringConverter::Utf16BE)(bookmark.title);
        QString entries = QString("/Title <feff%1> /Parent %2 /Dest [%3 R /XYZ null %4 null]")
                              .arg(QString::fromLatin1(title.toHex()), reference(outline),
                                   pages.value(static_cast<qsizetype>(bookmark.page)).trimmed())
                              .arg(qRound(bookmark.height));
        if (++number > outline + 1)
            entries += " /Prev " + reference(number - 1);
        if (number < last)
            entries += " /Next " + reference(number + 1);
        append(number, entries);
    }
    const QString rest = captured(trailer, R"(<<(.*)>>)").remove(QRegularExpression(R"(/Size \d+)"));
    table += QString("trailer\n<<%1/Size %2 /Prev %3>>\nstartxref\n%4\n")
                 .arg(rest, QString::number(last + 1), captured(trailer, R"(startxref\s+(\d+))"),
                      QString::number(pdf.size()));
    return pdf + table.toLatin1() + "%%EOF\n";
}

} // namespace envscope::ui
