#include "core/inventory/site_folders.h"

#include "core/base/ospath.h"
#include "core/machine/code_page.h"

#include <QRegularExpression>

#include <algorithm>
#include <iterator>

namespace envscope {
namespace {

constexpr char16_t byteOrderMark = 0xfeff;

/// A release whose third number is not known counts as the latest of its series.
bool hasChangeOf(const QVersionNumber& python, int minor, int micro) {
    if (python.segmentCount() < 3)
        return python >= QVersionNumber(3, minor);
    return python >= QVersionNumber(3, minor, micro);
}

/// A security fix, which each series got in a release of its own (gh-113659).
bool skipsHiddenFiles(const QVersionNumber& python) {
    static const QMap<int, int> firstMicro{{8, 19}, {9, 19}, {10, 14}, {11, 8}, {12, 2}};
    const int minor = std::max(python.minorVersion(), 8);
    return hasChangeOf(python, minor, firstMicro.value(minor));
}

QStringList linesIn(QString text) {
    return text.replace("\r\n", "\n").replace(u'\r', u'\n').split(u'\n');
}

QString withoutTrailingSpace(QString line) {
    while (!line.isEmpty() && line.back().isSpace())
        line.chop(1);
    return line;
}

int codePageOfLocale(const Machine& machine) {
    QStringList locales{machine.variable("LC_ALL"), machine.variable("LC_CTYPE"), machine.variable("LANG")};
    locales.removeAll(QString());
    const QString codeSet = locales.value(0).section(u'.', 1).section(u'@', 0, 0).toLower().remove(u'-');
    constexpr int latin1 = 819;
    static const QHash<QString, int> others{{"gbk", 936}, {"gb2312", 936}, {"big5", 950}, {"euckr", 949}};
    if (codeSet.isEmpty() || codeSet == u"utf8")
        return utf8CodePage;
    return others.value(codeSet, latin1);
}

class SiteReader {
public:
    SiteReader(const Machine& machine, Environment& environment)
        : disk_(machine.disk()), environment_(environment), codePage_(pthCodePage(machine, environment)),
          hasStartFiles_(environment.pythonIsAtLeast(3, 15)) {}

    void addFolder(const QString& folder) {
        environment_.modulePath.append(folder);
        QStringList replaced;
        if (hasStartFiles_) {
            for (const QString& file : filesIn(folder, ".start")) {
                if (readStartFile(file))
                    replaced.append(file.section(u'.', 0, -2) + ".pth");
            }
        }
        // A `.start` file replaces the code of its namesake, and PEP 829 ends all such code in 3.18.
        for (const QString& file : filesIn(folder, ".pth"))
            readPthFile(file, !replaced.contains(file) && !environment_.pythonIsAtLeast(3, 18));
    }

    /// Entry points run after the code of every `.pth` file.
    const std::vector<StartupCode>& entryPoints() const { return entryPoints_; }
    QString undecodable() const { return undecodable_.value(0); }

private:
    /// Python minds the case of the ending, and sorts by code point, on Windows too.
    QStringList filesIn(const QString& folder, const QString& ending) const {
        QStringList files = disk_.files(folder, QString(u'*' + ending));
        files.removeIf([&](const QString& file) { return !file.endsWith(ending) || isSkipped(file); });
        files.sort();
        return files;
    }

    bool isSkipped(const QString& file) const {
        if (!skipsHiddenFiles(environment_.python))
            return false;
        const std::optional<Disk::Node> node = disk_.locate(file).value;
        return ospath::name(file).startsWith(u'.') || (node && node->entry.isProtected);
    }

    /// Nothing, with a notice, if it cannot be read or is past the limits of a text file.
    std::optional<MappedFile> open(const QString& file) const {
        if (!disk_.readText(file))
            return std::nullopt;
        return disk_.map(file).value;
    }

    static std::optional<QString> decodeUtf8(QByteArrayView bytes) {
        std::optional<QString> text = decodeStrictly(bytes, utf8CodePage);
        if (text && text->startsWith(QChar(byteOrderMark)))
            text->remove(0, 1);
        return text;
    }

    std::optional<QString> decodePth(QByteArrayView bytes) const {
        if (triesUtf8First(environment_)) {
            if (std::optional<QString> text = decodeUtf8(bytes))
                return text;
        }
        return decodeStrictly(bytes, codePage_);
    }

    void noticeMisreading(const QString& file, QByteArrayView bytes) const {
        if (bytes.startsWith("\xff\xfe") || bytes.startsWith("\xfe\xff"))
            disk_.notices().add(file, Message::tr("It is saved as UTF-16, so Python finds nothing in it."));
        else if (bytes.startsWith("\xef\xbb\xbf") && !triesUtf8First(environment_))
            disk_.notices().add(file, Message::tr("It starts with a byte order mark, which this Python takes "
                                                  "as part of the first line."));
    }

    void readPthFile(const QString& file, bool runsCode) {
        const std::optional<MappedFile> mapped = open(file);
        if (!mapped)
            return;
        const std::optional<QString> text = decodePth(mapped->bytes);
        if (!text) {
            undecodable_.append(file);
            return;
        }
        noticeMisreading(file, mapped->bytes);
        int number = 0;
        for (const QString& whole : linesIn(*text)) {
            ++number;
            const QString line = hasStartFiles_ ? whole.trimmed() : withoutTrailingSpace(whole);
            if (line.isEmpty() || line.startsWith(u'#') || line.contains(QChar(0)))
                continue;
            if (!line.startsWith(u"import ") && !line.startsWith(u"import\t"))
                environment_.modulePath.append(ospath::join(ospath::parent(file), line));
            else if (runsCode)
                environment_.startupCode.push_back({file, number, line});
        }
    }

    /// False if Python passes over the file.
    bool readStartFile(const QString& file) {
        static const QRegularExpression entryPoint(R"(^((?!\d)\w++(?:\.(?!\d)\w++)*+):((?1))$)",
                                                   QRegularExpression::UseUnicodePropertiesOption);
        const std::optional<MappedFile> mapped = open(file);
        if (!mapped)
            return false;
        const std::optional<QString> text = decodeUtf8(mapped->bytes);
        if (!text) {
            disk_.notices().add(file, Message::tr("It is not saved as UTF-8, so Python passes over it."));
            return false;
        }
        int number = 0;
        for (const QString& line : linesIn(*text)) {
            ++number;
            if (const auto match = entryPoint.match(line.trimmed()); match.hasMatch())
                entryPoints_.push_back(
                    {file, number, QString("import %1; %1.%2()").arg(match.captured(1), match.captured(2))});
        }
        return true;
    }

    const Disk& disk_;
    Environment& environment_;
    int codePage_;
    bool hasStartFiles_;
    std::vector<StartupCode> entryPoints_;
    QStringList undecodable_;
};

} // namespace

QString addSiteFolders(const Machine& machine, const QStringList& folders, Environment& environment) {
    SiteReader reader(machine, environment);
    for (const QString& folder : ospath::unique(folders))
        reader.addFolder(folder);
    std::ranges::copy(reader.entryPoints(), std::back_inserter(environment.startupCode));
    return reader.undecodable();
}

int pthCodePage(const Machine& machine, const Environment& environment) {
    // From 3.11, `site` asks for the locale's encoding even in UTF-8 mode.
    if (machine.variable("PYTHONUTF8") == u"1" && !environment.pythonIsAtLeast(3, 11))
        return utf8CodePage;
    if (machine.os().isLinux())
        return codePageOfLocale(machine);
    return machine.ansiCodePage();
}

bool triesUtf8First(const Environment& environment) {
    return hasChangeOf(environment.python, 12, 4);
}

} // namespace envscope
