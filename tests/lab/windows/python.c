// python.exe: all of the interpreter is in python3XX.dll.

#include <wchar.h>
#include <windows.h>

__declspec(dllimport) int Py_Main(int argc, wchar_t** argv);

#ifdef CONDA
// Conda patches its Python to search these folders, which python.org's DLL does not do.
static void addCondaFolders(void) {
    static const wchar_t* const folders[] = {L"bin", L"Scripts", L"Library\\bin", L"Library\\usr\\bin",
                                             L"Library\\mingw-w64\\bin"};
    wchar_t path[2 * MAX_PATH];
    GetModuleFileNameW(NULL, path, MAX_PATH);
    wchar_t* name = wcsrchr(path, L'\\') + 1;
    for (size_t i = 0; i < ARRAYSIZE(folders); ++i) {
        wcscpy(name, folders[i]);
        AddDllDirectory(path);
    }
}
#endif

int wmain(int argc, wchar_t** argv) {
#ifdef CONDA
    addCondaFolders();
#endif
    return Py_Main(argc, argv);
}
