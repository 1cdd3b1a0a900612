#include "tests/fuzz/targets.h"

#include "core/base/demangle.h"
#include "core/binary/api_set_schema.h"
#include "core/binary/elf_image.h"
#include "core/binary/fatbin.h"
#include "core/binary/zip_archive.h"
#include "core/inventory/commented_json.h"
#include "core/inventory/conda_depends.h"
#include "core/inventory/condarc.h"
#include "core/inventory/toml.h"
#include "core/machine/code_page.h"
#include "core/managers/wheel_installer.h"
#include "core/report/comparison.h"
#include "core/report/export.h"
#include "core/report/json_piece.h"
#include "core/report/saved_scan.h"
#include "core/report/text_report.h"
#include "core/scan/pasted/pasted_error.h"
#include "tests/fuzz/program_target.h"
#include "tests/fuzz/project_targets.h"
#include "tests/fuzz/python_targets.h"
#include "tests/support/frameworks.h"
#include "tests/support/zip_builder.h"

#include <QBuffer>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

namespace envscope::test {
namespace {

void parsePe(QByteArrayView bytes) {
    const PeImage image(bytes);
    image.fileVersion();
    image.hasSignature();
    image.dependentLoadFlags();
    image.rawResource(u"UV_PYTHON_PATH");
    image.textStartingWith("cublas");
    for (const ImportedDll& dll : image.imports()) {
        for (const Symbol& symbol : dll.symbols) {
            image.findExport(symbol);
            readableSymbol(symbol.text());
        }
    }
}

QByteArrayList peSeeds() {
    return {msvcp140("14.29").bytes(),
            Pe{.imports = {{"c10.dll",
                            {"run", "#2", "?add@Tensor@at@@QEBA?AV12@AEBV12@@Z",
                             "??$f@V?$vector@H@std@@@at@@YAXXZ"}},
                           {"late.dll", {"run"}, true}},
               .exports = {"run", "", "go=other.go"},
               .texts = {"cublas64_12.dll"},
               .isSigned = true}
                .bytes(),
            Pe{.dependentLoadFlags = 0x800, .rawResource = {"UV_PYTHON_PATH", "python.exe"}}.bytes(),
            Pe{.imports = {{"a.dll"}}, .architecture = Architecture::X86}.bytes()};
}

void parseElf(QByteArrayView bytes) {
    const ElfImage image(bytes);
    image.references();
    image.dataOf("cudnn_graph_version");
    image.textStartingWith("lib");
    readKernelTargets(image);
    for (const ElfSymbol& symbol : image.undefinedSymbols()) {
        image.defines(symbol.text());
        readableSymbol(symbol.text());
    }
}

/// Two of glibc's smallest libraries, where there are any.
QByteArrayList elfSeeds() {
    QByteArrayList seeds{QByteArray("\177ELF\2\1\1").leftJustified(128, '\0')};
    for (const char* name : {"libdl.so.2", "librt.so.1"}) {
        if (QFile file(QString("/usr/lib/x86_64-linux-gnu/") + name); file.open(QIODevice::ReadOnly))
            seeds.append(file.readAll());
    }
    return seeds;
}

void readZipFolder(const ZipArchive& zip, const QString& folder) {
    for (const DirEntry& entry : zip.list(folder)) {
        const QString path = folder.isEmpty() ? entry.name : QString(folder + u'/' + entry.name);
        if (entry.isFolder)
            readZipFolder(zip, path);
        else
            zip.read(path, 1 << 16);
    }
}

QByteArrayList zipSeeds() {
    const QByteArray zip =
        zipOf({{"a/b/c.py", QByteArray("import os\n").repeated(20)}, {"d/", ""}, {"e.py", ""}});
    return {zip, "#!python\n" + zip};
}

void decodeInEachCodePage(QByteArrayView bytes) {
    for (const int codePage : {932, 936, 1252, 1258, utf8CodePage, 7})
        decodeStrictly(bytes, codePage);
}

struct MetadataMachine : VenvMachine {
    /// The first byte of an input chooses which of these it replaces.
    const QStringList files{venv + "\\pyvenv.cfg",
                            venvSite + "\\torch-2.9.1+cu128.dist-info\\RECORD",
                            venvSite + "\\torchvision-0.24.1.dist-info\\METADATA",
                            venvSite + "\\extra.pth",
                            venvSite + "\\torch\\version.py",
                            venvSite + "\\torch\\__init__.py",
                            venvSite + "\\plain\\__init__.py",
                            profile + "\\.condarc",
                            profile + "\\.conda\\environments.txt",
                            conda + "\\conda-meta\\pytorch-2.9.1-0.json",
                            conda + "\\conda-meta\\history",
                            profile + "\\app\\pyproject.toml",
                            profile + "\\app\\.vscode\\settings.json",
                            profile + "\\AppData\\Roaming\\pypoetry\\config.toml",
                            conda + "\\Lib\\site-packages\\hook.start",
                            conda + "\\python315._pth",
                            venvSite + "\\mine.egg-link"};

    MetadataMachine() : VenvMachine(cudaTorch()) {
        setCards({"8.6"});
        installTorchvision(*this, "0.24.1", "2.9.1");
        installCondaPython(*this, conda, "3.15.0");
        Torch("2.9.1+cpu", "315").installWithPip(*this, conda + "\\Lib\\site-packages");
        write(files[3], "..\\more\nimport os; os.add_dll_directory(r'C:\\lib'); import plain\n");
        write(files[6], "import os, ctypes\ntry:\n    from . import a\nexcept E:\n    raise\nif sys.platform "
                        "== 'win32':\n"
                        "    ctypes.CDLL(os.path.join(d, 'lib', 'x.dll'))\nelse:\n    import torch\n");
        write(files[7], "envs_dirs:\n  - ~/envs\n  - \"${USERPROFILE}\\e\"\n");
        write(files[10], "# cmd: C:\\a b\\mamba.exe install x\n");
        // The fix for what it lacks has the project read.
        installWheel(*this, venvSite, "wanting", "1", {}, {"absent"});
        write(profile + "\\app\\uv.lock", "");
        write(files[11], "[project]\ndependencies = ['a>1']\n[dependency-groups]\ndev = ['absent']\n");
        write(files[12], "{\"python.pythonPath\": \"${workspaceFolder}/.venv\", // mine\n}");
        write(files[14], "# at start\npkg.mod:Hook.run\n");
        write(files[15], "Lib # the library\n.\nimport site\n");
        write(files[16], "..\\more\n.");
        write(files[13], "cache-dir = 'D:\\cache'\n[virtualenvs]\npath = \"D:\\\\envs\"\n");
        write(files[8], conda.toUtf8() + "\r\n");
        write(files[9],
              R"({"channel":"https://c.test/t/x/main/win-64","depends":["mkl >=1"],"files":["a.dll"],)"
              R"("paths_data":{"paths":[{"_path":"a.dll","sha256":"00","size_in_bytes":1}]}})");
    }

    static const MetadataMachine& one() {
        static const MetadataMachine machine;
        return machine;
    }
};

QByteArrayList metadataSeeds() {
    const MetadataMachine& machine = MetadataMachine::one();
    QByteArrayList seeds;
    for (const QString& file : machine.files)
        seeds.append(static_cast<char>(seeds.size()) + machine.read(file));
    return seeds;
}

void scanWithMetadata(QByteArrayView bytes) {
    const MetadataMachine& machine = MetadataMachine::one();
    const QString file =
        machine.files.at(bytes.isEmpty() ? 0 : static_cast<quint8>(bytes.front()) % machine.files.size());
    const QByteArray original = machine.read(file);
    const auto restore = qScopeGuard([&] { machine.write(file, original); });
    machine.write(file, bytes.toByteArray().mid(1));
    const Scan scan = machine.scan(
        {.environments = {file.startsWith(conda) ? conda : venv}, .modules = {"plain", "torchvision"}});
    // A scan catches what an environment throws, and would hide it.
    if (scan.environments.at(0).startup.reason.text().startsWith(u"It could not be checked"))
        qFatal("%s", qPrintable(scan.environments.at(0).startup.reason.text()));
}

/// For a reader that takes its input from a disk.
template <auto read>
void readAsFile(QByteArrayView bytes) {
    static const TestMachine machine;
    const QString file = profile + "\\input";
    machine.write(file, bytes.toByteArray());
    read(machine.open()->disk(), file);
}

QByteArrayList condarcSeeds() {
    return {"channels: [a, b] # c\r\nenvs_dirs:\r\n  - 'D:\\lab #2'\r\n  - \"D:\\\\J\\u00fc\"\r\n  - >-\r\n  "
            "  ~/e\r\n",
            "---\npkgs_dirs: &a [/a, !!str b]\nproxy_servers: {http: x}\nenvs_path: *a\n"};
}

QByteArrayList tomlSeeds() {
    return {"a.\"b\" = 'D:\\c' # d\n[[e.f]]\ng = [1, 2.5, {h = \"\\u00fc\"}]\ni = 2025-01-02\n"};
}

QByteArrayList commentedJsonSeeds() {
    return {"// a\n{\"b\": [1, {\"c\": \"\\\"//\",},], /* d */ }"};
}

QByteArrayList condaRecordSeeds() {
    return {
        R"({"build": {"a": [1, -2, 0.5, null, true]}, "depends": ["b[version='>1']", "c \u003e2"], "files": []})"};
}

QByteArrayList savedScanSeeds() {
    const VenvMachine machine{Torch()};
    machine.write(base + "\\msvcp140.dll", msvcp140("14.29"));
    return {reportBytes(redacted(limitedTo(machine.scan(), venv), Names::Kept), Format::Json)};
}

void showSavedScan(QByteArrayView bytes) {
    const Scan scan = scanFromJson(bytes.toByteArray());
    toText(scan, Colour::Off);
    reportBytes(scan, Format::Html);
    reportBytes(redacted(scan, Names::Hidden), Format::Markdown);
}

QJsonValue assembled(const JsonPiece& piece) {
    if (piece.value().isArray()) {
        QJsonArray array = piece.value().toArray();
        for (QJsonValueRef item : array)
            item = assembled(piece.open(item));
        return array;
    }
    QJsonObject object = piece.value().toObject();
    for (const QString& key : object.keys())
        object.insert(key, assembled(piece.open(object.value(key))));
    return piece.value().isObject() ? object : piece.value();
}

/// Read in the smallest pieces, a text must mean what it means to Qt's parser in one.
void readInPieces(QByteArrayView bytes) {
    QBuffer buffer;
    buffer.setData(bytes.toByteArray());
    buffer.open(QIODevice::ReadOnly);
    const QJsonValue value = assembled(JsonPiece::of(buffer, 0));
    const QJsonDocument whole = QJsonDocument::fromJson(buffer.data());
    // Of two members with one name, the first is never opened.
    if (!whole.isNull() &&
        value != (whole.isArray() ? QJsonValue(whole.array()) : QJsonValue(whole.object())))
        qFatal("The pieces differ from the whole.");
}

QByteArrayList jsonSeeds() {
    return {R"({"a": [1, [2, {"b]": "\"[\\"}], {}], "c": {"d": [[], null, "}"]}, "e": true})"};
}

QByteArrayList privateTextSeeds() {
    return {
        R"("C:\\Users\\J\u00fcrgen M%C3%BCller\\OneDrive - Contoso &amp; Co\\x" \\?\UNC\nas01\a JRGENM~1)",
        "https://bob:pw@repo.example.test/t/tk-1/x?y=1 /nfs/home/bob/lib jane.doe@example.com"};
}

void redactText(QByteArrayView bytes) {
    redacted({.notices = {{{}, Message::verbatim(decodeText(bytes))}}, .facts = {.users = {"Jürgen Müller"}}},
             Names::Hidden);
}

QByteArrayList pastedErrorSeeds() {
    return {
        R"(OSError: [WinError 126] Error loading "C:\Users\sam\.venv\Lib\site-packages\torch\lib\shm.dll" ~\a\python.exe)",
        "File \"/home/sam/.venv/lib/python3.11/site-packages/torch/__init__.py\"\n\x1b[31mImportError: "
        "libcudnn.so.9"};
}

QMap<QString, FuzzTarget> allTargets() {
    QMap<QString, FuzzTarget> targets{
        {"pe", {peSeeds, parsePe}},
        {"elf", {elfSeeds, parseElf}},
        {"fatbin",
         {[] { return QByteArrayList{Pe{.kernels = {"75 90a ptx80", "75 100f"}}.bytes()}; },
          [](QByteArrayView bytes) { readKernelTargets(PeImage(bytes)); }}},
        {"api-sets",
         {[] {
              return QByteArrayList{Pe{.apiSets = {{"api-ms-win-crt-heap-l1-1-0", "ucrtbase.dll"}}}.bytes()};
          },
          [](QByteArrayView bytes) {
              ApiSetSchema(PeImage(bytes)).targetOf("api-ms-win-crt-heap-l1-1-0.dll");
          }}},
        {"zip", {zipSeeds, [](QByteArrayView bytes) { readZipFolder(ZipArchive(MappedFile{bytes}), {}); }}},
        {"code-page", {[] { return QByteArrayList{"C:\\Bücher\\书\r\n"}; }, decodeInEachCodePage}},
        {"metadata", {metadataSeeds, scanWithMetadata}},
        {"program", programTarget()},
        {"condarc", {condarcSeeds, readAsFile<readEnvsDirs>}},
        {"toml", {tomlSeeds, readAsFile<readToml>}},
        {"commented-json", {commentedJsonSeeds, readAsFile<readCommentedJson>}},
        {"conda-record", {condaRecordSeeds, readAsFile<readCondaDepends>}},
        {"saved-scan", {savedScanSeeds, showSavedScan}},
        {"uv-forecast",
         {[] { return QByteArrayList{" - core==1\n + core==2+cu128\n + clip @ file:///a.whl\n"}; },
          [](QByteArrayView bytes) { parseUvForecast(decodeText(bytes)); }}},
        {"json-pieces", {jsonSeeds, readInPieces}},
        {"private-text", {privateTextSeeds, redactText}},
        {"pasted-error",
         {pastedErrorSeeds, [](QByteArrayView bytes) { readPastedError(decodeText(bytes)); }}}};
    targets.insert(pythonFuzzTargets());
    targets.insert(projectFuzzTargets());
    return targets;
}

} // namespace

bool FuzzTarget::run(QByteArrayView bytes) const {
    try {
        parse(bytes);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

const QMap<QString, FuzzTarget>& fuzzTargets() {
    static const QMap<QString, FuzzTarget> targets = allTargets();
    return targets;
}

} // namespace envscope::test
