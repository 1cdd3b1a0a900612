// Like the DLL of a CUDA build of torch, this imports from both the driver and NVRTC.

__declspec(dllimport) int cuModuleLoadData(void** module, const void* image);
__declspec(dllimport) int nvrtcVersion(int* major, int* minor);

struct Functions {
    int (*cuModuleLoadData)(void**, const void*);
    int (*nvrtcVersion)(int*, int*);
};

__declspec(dllexport) struct Functions* load_nvrtc(void) {
    static struct Functions functions;
    functions.cuModuleLoadData = cuModuleLoadData;
    functions.nvrtcVersion = nvrtcVersion;
    return &functions;
}
