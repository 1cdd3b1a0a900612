# Cross-compiles with the MinGW-w64 that installer/dependencies.sh puts in the cache.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)

set(mingw "$ENV{ENVSCOPE_CACHE}/mingw-14.3")
set(CMAKE_C_COMPILER "${mingw}/bin/x86_64-w64-mingw32-gcc")
set(CMAKE_CXX_COMPILER "${mingw}/bin/x86_64-w64-mingw32-g++")
set(CMAKE_RC_COMPILER "${mingw}/bin/x86_64-w64-mingw32-windres")

list(APPEND CMAKE_FIND_ROOT_PATH "${mingw}/x86_64-w64-mingw32/sysroot" ${CMAKE_PREFIX_PATH})
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
