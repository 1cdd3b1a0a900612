#!/usr/bin/env bash
# Puts the cross compiler and static Windows builds of Qt, fmt, toml++ and LIEF in the cache.
# Given SOURCE and PREFIX, it builds that Qt in place of the cache's.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../scripts/common.sh"

toolchain=-DCMAKE_TOOLCHAIN_FILE=$root/installer/mingw-toolchain.cmake

# Debian 12's own MinGW has UI Automation headers too old for Qt 6.8.
install_mingw() { conda_prefix "$1" gxx_impl_win-64=14.3 gcc_impl_win-64=14.3; }

# moc and rcc must be the same version as the source that they build.
install_host_qt() { conda_prefix "$1" qt6-main=6.8.2; }

# Debian 13's source packages, from the mirror that apt uses, leaving apt's own state alone.
fetch_sources() {
    local mirror archive
    mkdir -p "$1/lists/partial" "$1/qt" "$1/fmt"
    # shellcheck disable=SC2016
    mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' 'Release: bookworm' | sed -n 1p)
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main" \
        >"$1/sources.list"
    local apt=(apt-get -o "Dir::Etc::SourceList=$1/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$1/lists" -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache=)
    quietly "${apt[@]}" update
    (cd "$1" && quietly "${apt[@]}" source --download-only qt6-base fmtlib)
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
        -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF
}

build_fmt() { cmake_install "$cache/windows-sources/fmt" "$1" "$toolchain" -DFMT_TEST=OFF -DFMT_DOC=OFF; }

# It is all headers, which must not share a folder with Linux's own.
copy_toml() { mkdir -p "$1/include" && cp -r /usr/include/toml++ "$1/include"; }

build_windows_lief() { build_lief "$1" "$toolchain"; }

need_packages cmake ninja-build python3-venv xz-utils perl libtomlplusplus-dev
cached mingw-14.3 install_mingw
cached host-qt-6.8.2 install_host_qt
cached windows-sources fetch_sources
PATH=$cache/mingw-14.3/bin:$PATH
if (($#)); then
    say "Building the Qt in $1"
    build_qt "$2" "$1"
else
    cached windows-qt-6.8.2 build_qt
fi
cached windows-fmt build_fmt
cached windows-toml copy_toml
cached windows-lief-0.12.3 build_windows_lief
