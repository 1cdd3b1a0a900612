# Qt is built for size, which keeps the download small. A scan spends its time in Qt Core, so that is built for speed.
cmake_language(DEFER CALL target_compile_options Core PRIVATE -O2)
