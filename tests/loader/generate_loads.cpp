// generate_loads MACHINE-FOLDER COUNT: writes that many random sets of DLLs into a machine folder, and prints
// for each the calls to make and what the simulation expects of them. test_generated_loads.py makes the
// calls.

#include "core/base/input_error.h"
#include "core/base/ospath.h"
#include "core/loader/system.h"
#include "core/loader/windows/windows_loader.h"
#include "tests/support/pe_builder.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QTextStream>

namespace {

using namespace envscope;
using namespace envscope::test;

struct Call {
    QString function;
    QString text;
    unsigned flags = 0;
};

/// DLLs of a few names, each in a few folders, and calls that load some. It depends on its seed alone.
class Puzzle {
public:
    explicit Puzzle(quint32 seed) : random_(seed), home_(QString(R"(C:\cases\%1)").arg(seed)) {
        for (const char* name : {"app", "own", "one", "two", "three"})
            folders_.append(ospath::child(home_, name));
        places_ = folders_ + QStringList{R"(C:\windows\system32)", R"(C:\windows\system)", R"(C:\windows)"};
        for (int count = random_.bounded(2, 8); count > 0; --count)
            names_.append(QString("case%1_%2").arg(seed).arg(count));
    }

    QString program() const { return home_ + R"(\app\loads.exe)"; }

    void write(const QString& machineFolder) {
        const auto local = [&](const QString& path) {
            return QString(machineFolder + "/C" + path.mid(2).replace(u'\\', u'/'));
        };
        for (const QString& place : std::as_const(places_)) {
            QDir().mkpath(local(place));
            for (const QString& name : std::as_const(names_)) {
                if (!chance(55))
                    continue;
                QFile file(local(written_.emplace_back(ospath::child(place, name + ".dll"))));
                if (!file.open(QIODevice::WriteOnly) || file.write(dll()) < 0)
                    throw InputError(errorIn(file.fileName(), Message::verbatim(file.errorString())));
            }
        }
    }

    std::vector<Call> calls() {
        std::vector<Call> calls{{"path", pick(folders_) + u';' + pick(folders_)}};
        for (int count = random_.bounded(1, 4); count > 0; --count) {
            while (chance(45))
                calls.push_back({"add", pick(folders_)});
            if (chance(15))
                calls.push_back({"set", pick(folders_)});
            if (chance(10))
                calls.push_back({"default", {}, chance(50) ? search::defaultDirs : someFolders()});
            calls.push_back(load());
        }
        return calls;
    }

private:
    bool chance(int percent) { return random_.bounded(100) < percent; }
    QString pick(const QStringList& list) { return list[random_.bounded(static_cast<int>(list.size()))]; }
    QString anyName() { return chance(20) ? pick(names_).toUpper() : pick(names_); }
    unsigned someFolders() { return random_.bounded(1U, 8U) * search::applicationDir; }

    QByteArray dll() {
        if (chance(2))
            return QByteArray("<html>Not found</html>").repeated(50);
        Pe file{.architecture = chance(4) ? Architecture::X86 : Architecture::X64};
        file.exports.append(chance(15) ? QString("onward=" + anyName() + ".run") : QString("onward"));
        if (chance(85))
            file.exports.append("newer");
        for (int count = random_.bounded(3); count > 0; --count) {
            Imports& imports = file.imports.emplace_back(Imports{anyName() + ".dll", {"run"}, chance(10)});
            if (chance(50))
                imports.symbols.append(pick({"onward", "newer", "#3"}));
        }
        return file.bytes();
    }

    Call load() {
        const bool isByPath = chance(60) && !written_.isEmpty();
        Call call{"load", isByPath ? pick(written_) : anyName()};
        const unsigned beside = isByPath && chance(60) ? search::dllLoadDir : 0;
        if (chance(55))
            call.flags = beside | (chance(60) ? search::defaultDirs : someFolders());
        else if (beside != 0)
            call.flags = search::alteredPath;
        return call;
    }

    QRandomGenerator random_;
    QString home_;
    QStringList folders_;
    QStringList places_;
    QStringList names_;
    QStringList written_;
};

QJsonObject describe(const Load& load) {
    QJsonArray modules;
    QJsonArray bindings;
    for (const Request& request : load.requests) {
        if (request.kind != RequestKind::Delayed)
            modules.append(request.path);
        if (request.kind == RequestKind::Import)
            bindings.append(QJsonArray{load.importerOf(request)->path, request.path});
    }
    return {{"winerror", load.winerror}, {"modules", modules}, {"bindings", bindings}};
}

QJsonObject replay(const System& system, const QString& program, const std::vector<Call>& calls) {
    WindowsLoader loader(system.windows(), program, Architecture::X64);
    QJsonArray arguments;
    QJsonArray loads;
    for (const Call& call : calls) {
        arguments << call.function << call.text << QString::number(call.flags);
        if (call.function == u"path")
            loader.search().path = loaderPath(call.text);
        else if (call.function == u"add")
            loader.search().addedFolders.append(call.text);
        else if (call.function == u"set")
            loader.search().dllDirectory = call.text;
        else if (call.function == u"default")
            loader.search().defaultFlags = call.flags;
        else
            loads.append(describe(loader.loadLibrary(call.text, call.flags)));
    }
    return {{"program", program}, {"arguments", arguments}, {"loads", loads}};
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QString folder = QCoreApplication::arguments().value(1);
    try {
        std::vector<Puzzle> puzzles;
        for (quint32 seed = 0; seed < QCoreApplication::arguments().value(2).toUInt(); ++seed)
            puzzles.emplace_back(seed).write(folder);
        const auto machine = openMachineFolder(folder);
        const Binaries binaries(machine->disk());
        const System system(*machine, binaries);
        QJsonArray cases;
        for (Puzzle& puzzle : puzzles)
            cases.append(replay(system, puzzle.program(), puzzle.calls()));
        QTextStream(stdout) << QJsonDocument(cases).toJson();
        return 0;
    } catch (const std::exception& error) {
        qCritical("%s", error.what());
        return 2;
    }
}
