// The driver's nvcuda.dll, as far as the caffe2_nvrtc.dll stand-in needs it.

__declspec(dllexport) int cuModuleLoadData(void** module, const void* image) {
    (void)module;
    (void)image;
    return 100; // CUDA_ERROR_NO_DEVICE
}
