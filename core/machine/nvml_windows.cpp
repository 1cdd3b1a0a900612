#include "core/machine/nvml_windows.h"

#include "core/machine/nvml.h"

#include <windows.h>

#include <shlobj.h>

namespace envscope {
namespace {

/// Not from a variable: whoever starts EnvScope could point that anywhere.
std::wstring fileBelow(REFKNOWNFOLDERID folder, const wchar_t* relative) {
    wchar_t* known = nullptr;
    std::wstring path;
    if (SHGetKnownFolderPath(folder, KF_FLAG_DEFAULT, nullptr, &known) == S_OK)
        path = std::wstring(known) + relative;
    CoTaskMemFree(known);
    return GetFileAttributesW(path.c_str()) == INVALID_FILE_ATTRIBUTES ? std::wstring() : path;
}

} // namespace

NvmlAnswer askSystemNvml(Notices& notices) {
    std::wstring path = fileBelow(FOLDERID_System, LR"(\nvml.dll)");
    // NVIDIA's older kind of driver package keeps it here.
    if (path.empty())
        path = fileBelow(FOLDERID_ProgramFiles, LR"(\NVIDIA Corporation\NVSMI\nvml.dll)");
    if (path.empty())
        return {};
    return askNvmlIn(QString::fromStdWString(path), notices, [path]() -> NvmlFunctions {
        const std::shared_ptr<std::remove_pointer_t<HMODULE>> library(
            LoadLibraryExW(path.c_str(), nullptr, LOAD_LIBRARY_SEARCH_SYSTEM32), &FreeLibrary);
        return [library](const char* name) {
            return reinterpret_cast<void (*)()>(library ? GetProcAddress(library.get(), name) : nullptr);
        };
    });
}

} // namespace envscope
