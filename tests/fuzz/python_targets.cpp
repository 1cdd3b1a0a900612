#include "tests/fuzz/python_targets.h"

#include "core/base/input_error.h"
#include "core/python/conda_spec.h"
#include "core/python/conda_version.h"
#include "core/python/direct_url.h"
#include "core/python/metadata.h"
#include "core/python/outline/cython.h"
#include "core/python/outline/outline.h"
#include "core/python/wheel.h"

namespace envscope::test {
namespace {

/// Without a micro version, so that a marker has to try each.
const Interpreter onLinux{
    .python = QVersionNumber(3, 11), .machine = "x86_64", .glibc = QVersionNumber(2, 28)};

void expect(bool isTrue, const QString& about) {
    if (!isTrue)
        throw std::logic_error(about.toStdString());
}

template <typename Value>
Value accepted(const std::optional<Value>& parsed) {
    if (!parsed)
        throw InputError(Message::verbatim("It does not parse."));
    return *parsed;
}

template <typename Value>
Value parseAndReadBack(QByteArrayView bytes) {
    Value value = accepted(Value::parse(QString::fromUtf8(bytes)));
    const auto again = Value::parse(value.toString());
    expect(again && again->toString() == value.toString(), value.toString());
    return value;
}

void readVersion(QByteArrayView bytes) {
    const auto version = parseAndReadBack<Version>(bytes);
    expect(version.firstDevelopment() <= version && version.withoutLocal() <= version, version.toString());
}

void readSpecifier(QByteArrayView bytes) {
    const auto specifier = parseAndReadBack<SpecifierSet>(bytes);
    for (const QStringView installed : {u"1.2", u"2.9.1rc1.post2+cu128", u"unknown"})
        specifier.contains(installed);
}

void readWheelName(QByteArrayView bytes) {
    for (const WheelTag& tag : accepted(WheelName::parse(QString::fromUtf8(bytes))).tags) {
        fits(tag, onLinux);
        fits(tag, {.python = QVersionNumber(3, 7), .isWindows = true, .machine = "AMD64"});
    }
}

void readPackageFiles(QByteArrayView bytes) {
    const QByteArray file = bytes.toByteArray();
    for (const Requirement& requirement : parseMetadata(file).requirements + parseEggRequirements(file))
        requirement.toString();
    expect(tagsInWheelFile(file).size() <= maxWheelTags, "Too many tags.");
}

void readCondaVersion(QByteArrayView bytes) {
    const auto version = parseAndReadBack<CondaVersion>(bytes);
    expect(version.startsWith(version), version.toString());
}

void parseFunctions(const syntax::Node& node, const Outline& outline, QByteArrayView bytes, int depth) {
    expect(depth <= Outline::maxDepth, "A tree is too deep.");
    if (node.is(syntax::Kind::Deferred))
        parseFunctions(outline.function(node, bytes), outline, bytes, 1);
    for (const syntax::Node& child : node.children())
        parseFunctions(child, outline, bytes, depth + 1);
}

void readOutline(QByteArrayView bytes) {
    const Outline outline(bytes, {.keepsTypeOperators = true});
    parseFunctions(outline.body(), outline, bytes, 1);
    if (outline.gap() != Outline::Gap::None || outline.problemFor(QVersionNumber(3, 15)))
        throw InputError(Message::verbatim("It does not parse."));
}

QByteArrayList outlineSeeds() {
    return {"# coding: latin-1\r\nfrom ..a import (b as c,)\r\ntry: import d.e\r\nexcept* E as f: raise\r\n",
            "@a.b\nclass C[T](B, m=M):\n\tx: int | None = 0x1f\n\tasync def f(s, /, *a, k=g(), **z): yield\n",
            "def f(a=1):\n  global g\n  with a as b, c:\n    for i in b[1:, ::2]: del i\n",
            "def f(): return lambda *x: -x\n",
            R"py(x = f"{a!r:>{w}} \N{DASH}{{" '\x41\n' rb"""\"""" if (n := 1) < 2 not in {**d} else [*e])py",
            "match a:\n  case [b, *_] if b: y += {k: v for k, v in z if not k}\n",
            "while 1: break\nelse: assert a, b\n"};
}

std::function<QByteArrayList()> seeds(const QByteArrayList& all) {
    return [all] { return all; };
}

} // namespace

QMap<QString, FuzzTarget> pythonFuzzTargets() {
    return {
        {"version", {seeds({"1!2.9.0rc1.post2.dev3+cu128.1", "v20240101120000000000001-4"}), readVersion}},
        {"specifier",
         {seeds({">=1.2, !=1.5.*, <3a1, ~=1.2.post1", "===unknown", ">1,<=2,==2+cpu"}), readSpecifier}},
        {"marker",
         {seeds({R"((os.name == 'nt' or "arm" not in platform_machine) and extra == "A_b")",
                 "python_full_version < '3.11.4' or '3.9' ~= python_version"}),
          [](QByteArrayView bytes) { parseAndReadBack<Marker>(bytes).holds(onLinux, "a-b"); }}},
        {"requirement",
         {seeds({"jax[cuda12, k8s] (>=0.4,<1) ; os_name == 'posix'", "a @ file:///a;b.whl ; extra == 'c'"}),
          parseAndReadBack<Requirement>}},
        {"wheel-name",
         {seeds({"a_b-1.0+cpu-1x-cp39.py3-abi3.none-manylinux_2_17_x86_64.manylinux1_x86_64.whl",
                 "a-1-cp37-cp37m-win_amd64.whl"}),
          readWheelName}},
        {"package-files",
         {seeds({"\xef\xbb\xbfName: a\r\nRequires-Python: >=3.9\r\nRequires-Dist: b;\r\n extra == "
                 "'c'\r\n\r\nText",
                 "a>=1\n\n[b:os_name == 'nt']\nc; python_version < '3'\n",
                 "Wheel-Version: 1.0\nTag: py2.py3-none-any\n"}),
          readPackageFiles}},
        {"direct-url",
         {seeds({R"({"url":"file:///a.whl","archive_info":{"hashes":{"md5":"00","sha256":"11"}}})",
                 R"({"url":"file:///a","subdirectory":"b","vcs_info":{"vcs":"git","commit_id":"22"}})",
                 R"({"url":"file:///a","dir_info":{"editable":true}})"}),
          [](QByteArrayView bytes) { accepted(DirectUrl::parse(bytes.toByteArray())).toRequirement("a"); }}},
        {"outline", {outlineSeeds, readOutline}},
        {"cython",
         {seeds({"from a cimport (b,\r\n c)\r\ntry:\r\n\timport d\r\nexcept E: d = f'{1}'\r\nx = 1\r\ny = "
                 "<C?>x",
                 "import a\ncdef extern from 'a.h':\n  int f()\ncdef object B = a.b\ndef f(): pass\n"}),
          [](QByteArrayView bytes) {
              readOutline(pythonOpeningOf(bytes, [](std::string_view name) { return name == "b"; }));
          }}},
        {"conda-version", {seeds({"1!2.0a1.post2_dev+3.b", "1.1.1_"}), readCondaVersion}},
        {"conda-spec",
         {seeds({"python_abi 3.11.* *_cp311", "main::a=1.2=b_0", "a (>=1.2,!=1.5.*)|~=2.1|1.*.3",
                 "a[version='^1\\.[0-9]$|<3', build=^py.*$, flags=[b,c]]"}),
          [](QByteArrayView bytes) { parseAndReadBack<CondaSpec>(bytes).matches("1.2", "py311_0"); }}}};
}

} // namespace envscope::test
