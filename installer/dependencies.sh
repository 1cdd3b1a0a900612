#!/usr/bin/env bash
# Puts the cross compiler and static Windows builds of Qt and the other libraries in the cache.
# Given SOURCE and PREFIX, it builds that Qt in place of the cache's.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../scripts/common.sh"

toolchain=-DCMAKE_TOOLCHAIN_FILE=$root/installer/mingw-toolchain.cmake

# Debian 12's own MinGW has UI Automation headers too old for Qt 6.8.
install_mingw() { conda_prefix "$1" gxx_impl_win-64=14.3 gcc_impl_win-64=14.3; }

# moc and rcc must be the same version as the source that they build.
install_host_qt() { conda_prefix "$1" qt6-main=6.8.2; }

fetch_sources() {
    local archive
    debian_download "$1" trixie source qt6-base fmtlib
    mkdir "$1/qt" "$1/fmt"
    for archive in qt:qt6-base_6.8.2 fmt:fmtlib_; do
        tar -xf "$1/${archive#*:}"*.orig.tar.*z -C "$1/${archive%:*}" --strip-components=1
    done
}

# build_qt PREFIX [SOURCE]
build_qt() {
    local feature without=()
    # direct2d stays on: Qt Gui does not compile without it.
    for feature in sql network dbus vulkan printsupport xml tabletevent pkg_config jpeg gif direct2d1_1; do
        without+=("-DFEATURE_$feature=OFF")
    done
    cmake_install "${2:-$cache/windows-sources/qt}" "$1" "$toolchain" "${without[@]}" \
        -DQT_HOST_PATH="$cache/host-qt-6.8.2" -DQT_UNITY_BUILD=ON -DINPUT_opengl=no \
        -DFEATURE_optimize_size=ON -DCMAKE_PROJECT_QtBase_INCLUDE="$root/installer/qt-speed.cmake" \
        -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF
}

build_fmt() { cmake_install "$cache/windows-sources/fmt" "$1" "$toolchain" -DFMT_TEST=OFF -DFMT_DOC=OFF; }

# Debian 12's, so that both builds read YAML with the same release.
build_yaml_cpp() {
    local work
    work=$(mktemp -d)
    debian_download "$work" bookworm source yaml-cpp
    tar -xf "$work"/yaml-cpp_*.orig.tar.*z -C "$work" --strip-components=1
    cmake_install "$work" "$1" "$toolchain" -DYAML_CPP_BUILD_TESTS=OFF -DYAML_CPP_BUILD_TOOLS=OFF \
        -DYAML_CPP_BUILD_CONTRIB=OFF
    cp "$work/LICENSE" "$1"
    rm -rf "$work"
}

# Only its reader, over the zlib that is inside Qt, whose names have a prefix. Debian 12's, as on Linux.
build_minizip() {
    local work
    work=$(mktemp -d)
    debian_download "$work" bookworm source minizip
    tar -xf "$work"/minizip_*.orig.tar.*z -C "$work" --strip-components=1
    mkdir -p "$1/lib" "$1/include/minizip"
    cp /usr/include/{zlib,zconf}.h "$work"
    (cd "$work" && quietly x86_64-w64-mingw32-gcc -c -Os -DZ_PREFIX -DNOUNCRYPT -DUSE_FILE32API unzip.c ioapi.c)
    x86_64-w64-mingw32-ar rcs "$1/lib/libminizip.a" "$work"/{unzip,ioapi}.o
    cp "$work"/{unzip,ioapi,zlib,zconf}.h "$1/include/minizip"
    rm -rf "$work"
}

# These are all headers, which must not share a folder with Linux's own.
copy_toml() { mkdir -p "$1/include" && cp -r /usr/include/toml++ "$1/include"; }
copy_nlohmann_json() { mkdir -p "$1/include" && cp -r /usr/include/nlohmann "$1/include"; }

build_windows_lief() { build_lief "$1" "$toolchain"; }

need_packages cmake ninja-build ccache python3-venv xz-utils perl libtomlplusplus-dev nlohmann-json3-dev zlib1g-dev
cached mingw-14.3 install_mingw
cached host-qt-6.8.2 install_host_qt
cached windows-sources fetch_sources
PATH=$cache/mingw-14.3/bin:$PATH
if (($#)); then
    say "Building the Qt in $1"
    build_qt "$2" "$1"
else
    cached windows-qt-6.8.2-small build_qt
fi
cached windows-fmt build_fmt
cached windows-minizip build_minizip
cached windows-toml copy_toml
cached windows-yaml-cpp build_yaml_cpp
cached windows-nlohmann-json copy_nlohmann_json
cached windows-lief-0.12.3 build_windows_lief
need_tree_sitter
