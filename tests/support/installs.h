#pragma once

#include "tests/support/test_machine.h"

/// Small stand-ins for real software, laid out as its installer would.
namespace envscope::test {

using Files = QMap<QString, QByteArray>;

Pe msvcp140(const QString& version);
/// vcruntime140.dll, vcruntime140_1.dll and msvcp140.dll.
void installRuntime(const TestMachine& machine, const QString& folder, const QString& version);

void installPython(const TestMachine& machine, const QString& prefix, const QString& version = "3.11.9",
                   Architecture architecture = Architecture::X64);
void installCondaPython(const TestMachine& machine, const QString& prefix, const QString& version = "3.11.9");
void makeVenv(const TestMachine& machine, const QString& prefix, const QString& home,
              const QByteArray& moreConfig = {});

/// `files` are relative to `site`.
void installWheel(const TestMachine& machine, const QString& site, const QString& name,
                  const QString& version, const Files& files);
/// `files` are relative to `prefix`.
void installCondaPackage(const TestMachine& machine, const QString& prefix, const QString& name,
                         const QString& version, const Files& files);

/// A torch with the DLL graph of the real one in outline: _C, torch_python, shm, torch_cpu, c10 and OpenMP.
struct Torch {
    QString version = "2.9.1+cpu";
    QString python = "311";
    QString cuda;
    /// Further lines of its version.py.
    QString stated;
    /// By name. Tests add to these, or change them, before installing.
    QMap<QString, Pe> dlls;

    explicit Torch(QString torchVersion = "2.9.1+cpu", QString pythonDigits = "311");
    void needs(const QString& importer, const Imports& imports) { dlls[importer].imports.push_back(imports); }
    void installWithPip(const TestMachine& machine, const QString& site) const;
    void installWithConda(const TestMachine& machine, const QString& prefix) const;
    /// As conda-forge packs it: the package `libtorch` has its DLLs, in `Library\bin`.
    void installFromCondaForge(const TestMachine& machine, const QString& prefix) const;

private:
    Files files() const;
};

inline const QString base = R"(C:\Python311)";
inline const QString venv = R"(C:\Users\sam\app\.venv)";
inline const QString venvSite = venv + R"(\Lib\site-packages)";
inline const QString venvLib = venvSite + R"(\torch\lib)";
inline const QString conda = R"(C:\Users\sam\miniconda3\envs\ml)";
inline const QString condaLib = conda + R"(\Lib\site-packages\torch\lib)";

/// A current runtime, Python 3.11 at `base`, and an empty venv at `venv`.
struct VenvMachine : TestMachine {
    VenvMachine();
    explicit VenvMachine(const Torch& torch);
};

/// A current runtime and a conda environment at `conda`, with conda's torch.
struct CondaMachine : TestMachine {
    explicit CondaMachine(const Torch& torch);
};

} // namespace envscope::test
