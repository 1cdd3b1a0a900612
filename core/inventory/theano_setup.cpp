#include "core/inventory/theano_setup.h"

#include "core/base/ospath.h"

#include <QRegularExpression>

namespace envscope {
namespace {

using ospath::join;

void set(TheanoSetup& setup, const QString& name, QString value, const QString& source) {
    // Theano-PyMC spells `blas.ldflags` as `blas__ldflags`.
    setup.settings.insert(name.trimmed().toLower().replace("__", "."),
                          {value.remove(u'"').remove(u'\'').trimmed(), source});
}

void readFile(const Disk& disk, const QString& file, TheanoSetup& setup) {
    static const QRegularExpression entry(R"(^(?:\[([^\]\n]+)\]|([\w.]+)[ \t]*[=:](.*)))",
                                          QRegularExpression::MultilineOption);
    QString prefix;
    for (const auto& match : entry.globalMatch(disk.readText(file).value_or(QString()))) {
        if (match.captured(1) == u"global")
            prefix.clear();
        else if (match.capturedLength(1) > 0)
            prefix = match.captured(1) + u'.';
        else
            set(setup, prefix + match.captured(2), match.captured(3), disk.file(file));
    }
}

QString findProgram(const Disk& disk, const QString& name, const QStringList& folders) {
    for (const QString& folder : folders) {
        for (const QString& file : {name, QString(name + ".exe")}) {
            if (disk.isFile(join(folder, file)))
                return disk.file(join(folder, file));
        }
    }
    return {};
}

} // namespace

TheanoSetup readTheanoSetup(const Machine& machine, const Environment& environment, const Start& start) {
    const Disk& disk = machine.disk();
    TheanoSetup setup;
    QStringList files = ospath::splitList(variableAt(start, machine, "THEANORC"));
    if (files.isEmpty())
        files = {machine.below("USERPROFILE", ".theanorc"), machine.below("USERPROFILE", ".theanorc.txt")};
    for (const QString& file : std::as_const(files))
        readFile(disk, file, setup);
    for (const QString& flag : variableAt(start, machine, "THEANO_FLAGS").split(u',', Qt::SkipEmptyParts))
        set(setup, flag.section(u'=', 0, 0), flag.section(u'=', 1), "THEANO_FLAGS");

    QStringList folders = ospath::splitList(variableAt(start, machine, "PATH"));
    folders.append(join(ospath::parent(environment.executable), R"(Library\mingw-w64\bin)"));
    if (const QString name = setup.settings.value("cxx", {"g++"}).value; !name.isEmpty())
        setup.compiler = findProgram(disk, name, folders);

    const QString root =
        setup.settings.value("base_compiledir", {machine.below("LOCALAPPDATA", "Theano")}).value;
    setup.caches = disk.folders(root, QString("*-%1-64").arg(environment.python.toString()));
    if (setup.settings.contains("compiledir"))
        setup.caches = ospath::unique({disk.folder(setup.settings.value("compiledir").value)});
    return setup;
}

} // namespace envscope
