cmake_minimum_required(VERSION 3.25)
project(EnvScope VERSION 0.1.0 LANGUAGES C CXX)
if(WIN32)
    enable_language(RC)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
get_property(several_configurations GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
if(NOT several_configurations AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel" FORCE)
endif()

include(cmake/script_cache.cmake)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets)
find_package(fmt 9 REQUIRED)
include(cmake/lief.cmake)
include(cmake/minizip.cmake)
include(cmake/tree_sitter.cmake)
include(cmake/sources.cmake)

# The readers of other tools' settings. Of toml++ and nlohmann-json only the headers are used.
find_package(yaml-cpp 0.7 REQUIRED)
find_path(TOML_INCLUDE_DIR toml++/toml.h REQUIRED)
find_path(JSON_INCLUDE_DIR nlohmann/json.hpp REQUIRED)
add_library(envscope_formats INTERFACE)
target_include_directories(envscope_formats SYSTEM INTERFACE "${TOML_INCLUDE_DIR}" "${JSON_INCLUDE_DIR}")
# Its target was renamed in 0.8.
target_link_libraries(envscope_formats INTERFACE $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)

add_library(envscope_options INTERFACE)
target_include_directories(envscope_options INTERFACE "${PROJECT_SOURCE_DIR}")
target_compile_definitions(envscope_options INTERFACE
    $<$<PLATFORM_ID:Windows>:NOMINMAX WIN32_LEAN_AND_MEAN>)
if(MSVC)
    target_compile_options(envscope_options INTERFACE /W4 /utf-8 /permissive-)
else()
    # A designated initialiser leaves fields at their defaults on purpose.
    target_compile_options(envscope_options INTERFACE
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-missing-field-initializers)
endif()
if(MINGW)
    # The user's Visual C++ runtime may be the broken thing, so nothing outside Windows is imported.
    target_link_options(envscope_options INTERFACE -static $<$<CONFIG:Release>:-s>)
endif()

if(WIN32)
    # The interpreter nests as deeply as imports do, and every thread takes its stack's size from here.
    target_link_options(envscope_options INTERFACE $<IF:$<BOOL:${MSVC}>,/STACK:16777216,LINKER:--stack=16777216>)
endif()

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
if(WIN32)
    include(cmake/windows_resources.cmake)
endif()

include(cmake/install.cmake)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
