// A venv's Scripts\python.exe: starts the base interpreter that pyvenv.cfg names.

#include <stdio.h>
#include <string.h>
#include <wchar.h>
#include <windows.h>

// The exit codes of CPython's launcher.
enum { CannotStart = 101, NoPython = 103, NoConfig = 106, BadConfig = 107 };

static int readHome(const wchar_t* launcher, wchar_t* home) {
    wchar_t path[2 * MAX_PATH];
    wcscpy(path, launcher);
    wcscpy(wcsrchr(path, L'\\'), L"\\..\\pyvenv.cfg");
    FILE* config = _wfopen(path, L"r");
    if (!config)
        return NoConfig;

    static const char key[] = "home = ";
    char line[4 * MAX_PATH];
    int status = BadConfig;
    while (status && fgets(line, sizeof line, config)) {
        line[strcspn(line, "\r\n")] = '\0';
        if (strncmp(line, key, strlen(key)) == 0 &&
            MultiByteToWideChar(CP_UTF8, 0, line + strlen(key), -1, home, MAX_PATH))
            status = 0;
    }
    fclose(config);
    return status;
}

int wmain(void) {
    wchar_t launcher[MAX_PATH];
    wchar_t python[2 * MAX_PATH];
    GetModuleFileNameW(NULL, launcher, MAX_PATH);
    int status = readHome(launcher, python);
    if (status)
        return status;
    wcscat(python, L"\\python.exe");
    if (GetFileAttributesW(python) == INVALID_FILE_ATTRIBUTES)
        return NoPython;

    SetEnvironmentVariableW(L"__PYVENV_LAUNCHER__", launcher);
    STARTUPINFOW startup;
    PROCESS_INFORMATION child;
    GetStartupInfoW(&startup);
    if (!CreateProcessW(python, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &startup, &child))
        return CannotStart;
    DWORD code = CannotStart;
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &code);
    return (int)code;
}
