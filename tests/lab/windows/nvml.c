// An nvml.dll with one GPU. DRIVER, GPU_NAME, CAPABILITY_MAJOR, CAPABILITY_MINOR and
// MEMORY_MIB come from the command line; with HANG, initialisation never returns.

#include <string.h>
#include <windows.h>

#define EXPORT __declspec(dllexport)

enum { Success = 0, Uninitialized = 1, InvalidArgument = 2, InsufficientSize = 7 };

struct Memory {
    unsigned long long total, free, used;
};

static int initialised;
static int gpu;

// Leaves a file beside each copy that gets loaded, even one that is never called.
BOOL WINAPI DllMain(HINSTANCE self, DWORD reason, void* reserved) {
    (void)reserved;
    if (reason == DLL_PROCESS_ATTACH) {
        wchar_t path[2 * MAX_PATH];
        GetModuleFileNameW(self, path, MAX_PATH);
        lstrcatW(path, L".loaded");
        CloseHandle(CreateFileW(path, GENERIC_WRITE, 0, NULL, CREATE_ALWAYS, 0, NULL));
    }
    return TRUE;
}

static int check(const void* device) {
    if (!initialised)
        return Uninitialized;
    return device == &gpu ? Success : InvalidArgument;
}

static int copyText(int status, const char* text, char* buffer, unsigned size) {
    if (status)
        return status;
    if (size <= strlen(text))
        return InsufficientSize;
    strcpy(buffer, text);
    return Success;
}

EXPORT int nvmlInit_v2(void) {
#ifdef HANG
    Sleep(INFINITE);
#endif
    initialised = 1;
    return Success;
}

EXPORT int nvmlShutdown(void) {
    initialised = 0;
    return Success;
}

EXPORT int nvmlSystemGetDriverVersion(char* version, unsigned size) {
    return copyText(check(&gpu), DRIVER, version, size);
}

EXPORT int nvmlDeviceGetCount_v2(unsigned* count) {
    *count = 1;
    return check(&gpu);
}

EXPORT int nvmlDeviceGetHandleByIndex_v2(unsigned index, void** device) {
    *device = index == 0 ? &gpu : NULL;
    return check(*device);
}

EXPORT int nvmlDeviceGetName(void* device, char* name, unsigned size) {
    return copyText(check(device), GPU_NAME, name, size);
}

EXPORT int nvmlDeviceGetMemoryInfo(void* device, struct Memory* memory) {
    memory->total = MEMORY_MIB * 1024ULL * 1024ULL;
    memory->used = memory->total / 4;
    memory->free = memory->total - memory->used;
    return check(device);
}

EXPORT int nvmlDeviceGetCudaComputeCapability(void* device, int* major, int* minor) {
    *major = CAPABILITY_MAJOR;
    *minor = CAPABILITY_MINOR;
    return check(device);
}
