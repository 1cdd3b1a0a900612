#include "tests/support/installs.h"

#include "core/base/ospath.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>

namespace envscope::test {
namespace {

using ospath::join;

QByteArray sha256(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

/// The names that tell one era's loader from another's, as that release spells them.
QByteArray loaderStub(const QVersionNumber& version) {
    struct Marker {
        QVersionNumber from;
        QVersionNumber below;
        const char* line;
    };
    const std::vector<Marker> markers{
        {{0, 4}, {1, 5}, "def get_nvToolsExt_path(): pass"},
        {{1, 0}, {9, 0}, "py_dll_path = join(sys.exec_prefix, 'Library', 'bin')"},
        {{1, 5}, {1, 6}, "is_conda = exists(join(sys.prefix, 'conda-meta'))"},
        {{1, 5}, {9, 0}, "getenv('NVTOOLSEXT_PATH')"},
        {{1, 5}, {2, 16}, "dlls = glob(join(th_dll_path, '*.dll'))"},
        {{1, 6}, {9, 0}, "CDLL('msvcp140.dll'); kernel32.LoadLibraryExW"},
        {{2, 4}, {9, 0}, "get_config_var('userbase')"},
        {{2, 8}, {9, 0}, "py_root_bin_path = join(sys.exec_prefix, 'bin')"},
        {{2, 16}, {9, 0}, "def load(): import cuda.pathfinder; glob('cudnn*.dll')"}};
    QByteArray stub;
    for (const Marker& marker : markers) {
        if (version >= marker.from && version < marker.below)
            stub += QByteArray(marker.line) + '\n';
    }
    return stub + "from torch._C import *\n";
}

} // namespace

Pe msvcp140(const QString& version) {
    return {.imports = {{"vcruntime140.dll"}},
            .exports = {"run", "_Mtx_lock", "_Mtx_init_in_situ"},
            .version = QVersionNumber::fromString(version)};
}

void installRuntime(const TestMachine& machine, const QString& folder, const QString& version) {
    const Pe vcruntime{.imports = {{"api-ms-win-crt-runtime-l1-1-0.dll"}},
                       .version = QVersionNumber::fromString(version)};
    machine.write(join(folder, "vcruntime140.dll"), vcruntime);
    machine.write(join(folder, "vcruntime140_1.dll"), vcruntime);
    machine.write(join(folder, "msvcp140.dll"), msvcp140(version));
}

void installPython(const TestMachine& machine, const QString& prefix, const QString& version,
                   Architecture architecture) {
    const QVersionNumber number = QVersionNumber::fromString(version);
    const QString dll = QString("python%1%2.dll").arg(number.majorVersion()).arg(number.minorVersion());
    machine.write(join(prefix, "python.exe"), Pe{.imports = {{dll}}, .architecture = architecture});
    machine.write(join(prefix, dll), Pe{.imports = {{"KERNEL32.dll"}, {"VCRUNTIME140.dll"}},
                                        .version = {number.majorVersion(), number.minorVersion(),
                                                    number.microVersion() * 1000 + 150, 1013},
                                        .architecture = architecture});
    machine.write(join(prefix, "vcruntime140.dll"),
                  Pe{.version = {14, 38, 33126, 1}, .architecture = architecture});
    machine.write(join(prefix, R"(Lib\os.py)"), "");
}

void installCondaPython(const TestMachine& machine, const QString& prefix, const QString& version) {
    installPython(machine, prefix, version);
    installCondaPackage(machine, prefix, "python", version,
                        {{"python.exe", machine.read(join(prefix, "python.exe"))}});
}

void makeVenv(const TestMachine& machine, const QString& prefix, const QString& home,
              const QByteArray& moreConfig) {
    machine.write(join(prefix, "pyvenv.cfg"), "home = " + home.toUtf8() +
                                                  "\ninclude-system-site-packages = false\n" + moreConfig +
                                                  "version = 3.11.7\n");
    machine.write(join(prefix, R"(Scripts\python.exe)"), Pe{});
    machine.makeFolder(join(prefix, R"(Lib\site-packages)"));
}

void installWheel(const TestMachine& machine, const QString& site, const QString& name,
                  const QString& version, const Files& files) {
    const QString record = QString("%1-%2.dist-info/RECORD").arg(name, version);
    QByteArray text;
    for (auto file = files.begin(); file != files.end(); ++file) {
        machine.write(join(site, file.key()), file.value());
        text +=
            file.key().toUtf8() + ",sha256=" +
            sha256(file.value()).toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals) +
            ',' + QByteArray::number(file->size()) + "\r\n";
    }
    machine.write(join(site, record), text + record.toUtf8() + ",,\r\n");
}

void installCondaPackage(const TestMachine& machine, const QString& prefix, const QString& name,
                         const QString& version, const Files& files) {
    QJsonArray paths;
    for (auto file = files.begin(); file != files.end(); ++file) {
        machine.write(join(prefix, file.key()), file.value());
        paths.append(QJsonObject{{"_path", file.key()},
                                 {"sha256", QString::fromLatin1(sha256(file.value()).toHex())},
                                 {"size_in_bytes", file->size()}});
    }
    const QJsonObject entry{{"channel", "pytorch"},
                            {"files", QJsonArray::fromStringList(files.keys())},
                            {"paths_data", QJsonObject{{"paths", paths}}}};
    machine.write(join(prefix, QString(R"(conda-meta\%1-%2-b_0.json)").arg(name, version)),
                  QJsonDocument(entry).toJson());
}

Torch::Torch(QString torchVersion, QString pythonDigits)
    : version(std::move(torchVersion)), python(std::move(pythonDigits)) {
    const QVersionNumber number = QVersionNumber::fromString(version);
    const bool isNewToolset = number >= QVersionNumber(2, 9);
    QStringList mutex{"_Mtx_lock"};
    if (!isNewToolset || number >= QVersionNumber(2, 15))
        mutex.append("_Mtx_init_in_situ");
    dlls = {
        {"c10.dll",
         {.imports = {{"KERNEL32.dll"}, {"MSVCP140.dll", mutex}, {"VCRUNTIME140_1.dll"}},
          .linker = {14, isNewToolset ? 42 : 29}}},
        {"libiomp5md.dll", {.exports = {"run", "omp_new"}}},
        {"torch_cpu.dll", {.imports = {{"libiomp5md.dll", {"omp_new"}}, {"c10.dll"}}}},
        {"shm.dll", {.imports = {{"torch_cpu.dll"}, {"c10.dll"}}}},
        {"torch_python.dll", {.imports = {{"shm.dll"}, {"python" + python + ".dll"}, {"torch_cpu.dll"}}}}};
}

Files Torch::files() const {
    const QString cudaValue = cuda.isEmpty() ? QString("None") : QString(u'\'' + cuda + u'\'');
    Files files{{"torch/__init__.py", loaderStub(QVersionNumber::fromString(version))},
                {"torch/version.py", QString("__version__ = '%1'\ncuda: Optional[str] = %2\n%3")
                                         .arg(version, cudaValue, stated)
                                         .toUtf8()},
                {"torch/_C/__init__.pyi", ""},
                {"torch/_C.cp" + python + "-win_amd64.pyd", Pe{.imports = {{"torch_python.dll"}}}.bytes()}};
    for (auto dll = dlls.begin(); dll != dlls.end(); ++dll)
        files.insert("torch/lib/" + dll.key(), dll->bytes());
    return files;
}

void Torch::installWithPip(const TestMachine& machine, const QString& site) const {
    installWheel(machine, site, "torch", version, files());
}

void Torch::installWithConda(const TestMachine& machine, const QString& prefix) const {
    const Files inSite = files();
    Files inPrefix;
    for (auto file = inSite.begin(); file != inSite.end(); ++file)
        inPrefix.insert("Lib/site-packages/" + file.key(), file.value());
    installCondaPackage(machine, prefix, "pytorch", version, inPrefix);
}

void Torch::installFromCondaForge(const TestMachine& machine, const QString& prefix) const {
    const Files inSite = files();
    Files package;
    Files libraries;
    for (auto file = inSite.begin(); file != inSite.end(); ++file) {
        if (file.key().endsWith(u".dll"))
            libraries.insert("Library/bin/" + file.key().section(u'/', -1), file.value());
        else
            package.insert("Lib/site-packages/" + file.key(), file.value());
    }
    installCondaPackage(machine, prefix, "pytorch", version, package);
    installCondaPackage(machine, prefix, "libtorch", version, libraries);
}

VenvMachine::VenvMachine() {
    installRuntime(*this, system32, "14.44.35211.0");
    installPython(*this, base);
    makeVenv(*this, venv, base);
}

VenvMachine::VenvMachine(const Torch& torch) : VenvMachine() {
    torch.installWithPip(*this, venvSite);
}

CondaMachine::CondaMachine(const Torch& torch) {
    installRuntime(*this, system32, "14.44.35211.0");
    installCondaPython(*this, conda, torch.python.left(1) + u'.' + torch.python.mid(1) + ".4");
    torch.installWithConda(*this, conda);
}

} // namespace envscope::test
