// PyTorch's own companions: torchvision, torchaudio and torchcodec.

#include "core/base/ospath.h"
#include "core/imports/frameworks/recipes.h"
#include "core/imports/frameworks/torch_extensions.h"

#include <QRegularExpression>
#include <QScopedValueRollback>

#include <algorithm>
#include <ranges>

namespace envscope {
namespace {

using ospath::join;

/// Both register all of PATH: on every Python at first, and later only on 3.8.
void registerPathIfAsked(PythonProcess& python, const QString& code) {
    static const QRegularExpression walksPath(R"(environ(?:\[|\.get\()["']PATH)");
    const Environment& environment = python.environment();
    if (code.contains(walksPath) && environment.pythonIsAtLeast(3, 8) &&
        (!code.contains(u"< (3, 9)") || !environment.pythonIsAtLeast(3, 9)))
        python.addDllFolders(python.pathFolders());
}

void checkCuda(const PythonProcess& python, const Build& extension, ImportResult& result) {
    if (torchFit(python.disk(), extension, describeBuild(python, "torch")) == TorchFit::OtherCuda)
        failWithoutCode(
            result, QString("RuntimeError: Detected that PyTorch and %1 were compiled with different CUDA "
                            "versions.")
                        .arg(extension.module));
}

/// Loads one FFmpeg release's pair of libraries.
bool loadCodecPair(PythonProcess& python, const QString& core, ImportResult& result) {
    const QString operators =
        python.disk().file(join(ospath::parent(core), ospath::name(core).replace("_core", "_custom_ops")));
    return python.tryCtypesLoad(result, core).succeeded &&
           (operators.isEmpty() || python.tryCtypesLoad(result, operators).succeeded);
}

/// The attempt that says most: the one whose FFmpeg is nearest to being there, or else the newest.
QString mostTelling(const PythonProcess& python, const QStringList& cores) {
    QString telling = cores.first();
    for (const QString& core : cores | std::views::reverse) {
        const QString codec = python.open(core)->importLike({u"avcodec-*"});
        if (!python.folderOnPathWith(codec).isEmpty() ||
            python.disk().isFile(join(python.environment().path, R"(Library\bin\)" + codec)))
            telling = core;
    }
    return telling;
}

void importTorchvision(PythonProcess& python, const Build& vision, ImportResult& result) {
    if (!requireTorch(python, result))
        return;
    registerPathIfAsked(python, python.readCode(join(vision.folder, "extension.py")));
    python.addDllFolders({vision.folder});

    // It swallows a failed load, but from 0.16 goes on to use an operator that the file would have brought.
    const bool needsOperators =
        python.readCode(join(vision.folder, "_meta_registrations.py")).contains(u"::nms");
    const OnFailure onFailure = needsOperators ? OnFailure::RaiseOwn : OnFailure::LoseUse;
    const QString noOperator = "RuntimeError: operator torchvision::nms does not exist";
    if (vision.torchLinkedFile.isEmpty()) {
        const QString file = python.disk()
                                 .files(vision.folder, QString("_C*" + python.os().moduleEnding()))
                                 .value(0, join(vision.folder, "_C" + python.os().moduleEnding()));
        if (needsOperators || python.disk().isFile(file)) {
            python.tryCtypesLoad(result, file);
            settleLastLoad(result, onFailure, noOperator);
        }
        return;
    }
    python.tryCtypesLoad(result, vision.torchLinkedFile);
    if (!settleLastLoad(result, onFailure, noOperator))
        return;
    if (torchFit(python.disk(), vision, describeBuild(python, "torch")) == TorchFit::OtherRelease)
        failWithoutCode(result, "Python crashes, or finds none of torchvision's operators.");
    checkCuda(python, vision, result);
    for (const QString& image :
         python.disk().files(vision.folder, QString("image*" + python.os().moduleEnding())))
        python.ctypesLoad(result, image, OnFailure::LoseFeature);
}

void importTorchaudio(PythonProcess& python, const Build& audio, ImportResult& result) {
    if (!requireTorch(python, result))
        return;
    const QString stub = python.readCode(join(audio.folder, R"(_extension\__init__.py)"));
    if (stub.contains(u"_init_dll_path()"))
        registerPathIfAsked(python, stub + python.readCode(join(audio.folder, R"(_extension\utils.py)")));

    const QString lib = join(audio.folder, "lib");
    QStringList names{"libtorchaudio", "_torchaudio"};
    // From 2.10 it loads both by path, and the smaller first.
    if (stub.contains(u"_load_lib(\"_torchaudio\")"))
        names.swapItemsAt(0, 1);
    for (const QString& name : std::as_const(names)) {
        const QString file = python.findExtension(lib, name);
        if (!file.isEmpty() && !python.ctypesLoad(result, file, OnFailure::Raise))
            return;
    }
    if (!audio.torchLinkedFile.isEmpty() &&
        torchFit(python.disk(), audio, describeBuild(python, "torch")) == TorchFit::OtherRelease)
        failWithoutCode(result, "Python crashes as it loads torchaudio's library.");
    checkCuda(python, audio, result);
}

void importTorchcodec(PythonProcess& python, const Build& codec, ImportResult& result) {
    const QStringList oldestFirst =
        python.disk().files(codec.folder, QString("libtorchcodec_core*" + python.os().libraryEnding()));
    if (!requireTorch(python, result) || oldestFirst.isEmpty())
        return;
    const QString stub = python.readCode(join(codec.folder, R"(_core\ops.py)"));
    const QString image =
        python.disk().file(join(codec.folder, "libtorchcodec_image" + python.os().libraryEnding()));
    if (!image.isEmpty() && !python.ctypesLoad(result, image, OnFailure::Raise))
        return;

    SearchState* windows = python.windowsSearch();
    // It registers FFmpeg's folder only while it loads.
    std::optional<QScopedValueRollback<QStringList>> usualFolders;
    if (windows != nullptr && stub.contains(u"add_dll_directory")) {
        usualFolders.emplace(windows->addedFolders);
        python.addDllFolders(ospath::unique({python.folderOnPathWith("ffmpeg.exe")}));
    }
    const QStringList cores(oldestFirst.rbegin(), oldestFirst.rend());
    const bool hasLoaded = std::ranges::any_of(cores, [&](const QString& core) {
        ImportResult attempt;
        const bool works = loadCodecPair(python, core, attempt);
        if (works)
            std::ranges::move(attempt.loads, std::back_inserter(result.loads));
        return works;
    });
    if (!hasLoaded) {
        loadCodecPair(python, mostTelling(python, cores), result);
        const bool isOptional = stub.contains(u"_FFMPEG_AVAILABLE");
        settleLastLoad(result, isOptional ? OnFailure::LoseFeature : OnFailure::RaiseOwn,
                       "RuntimeError: Could not load libtorchcodec.");
    }
}

} // namespace

extern const Recipe torchvisionRecipe{"torchvision", describeTorchExtension, importTorchvision,
                                      useTorchExtension};
extern const Recipe torchaudioRecipe{"torchaudio", describeTorchExtension, importTorchaudio,
                                     useTorchExtension};
extern const Recipe torchcodecRecipe{"torchcodec", describeTorchExtension, importTorchcodec};

} // namespace envscope
