#!/usr/bin/env bash
# Builds the Windows programs with your own copy of Qt's source, into build/relink/envscope/bin.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../scripts/common.sh"

if (($# != 1)) || [[ ! -f $1/CMakeLists.txt ]]; then
    say "Usage: installer/relink.sh FOLDER, where FOLDER holds the source of qtbase 6.8.2"
    exit 2
fi

work=$root/build/relink
"$root/installer/dependencies.sh" "$(realpath -- "$1")" "$work/qt"
cd "$root"
say "Building for Windows"
PATH=$cache/mingw-14.3/bin:$PATH
prefixes=$work/qt$(printf ';%s' "$cache"/windows-{fmt,minizip,toml,yaml-cpp,nlohmann-json,lief-0.12.3})
quietly cmake --preset windows -B "$work/envscope" -DBUILD_TESTING=OFF -DCMAKE_COMPILE_WARNING_AS_ERROR=OFF \
    -DCMAKE_PREFIX_PATH="$prefixes"
cmake --build "$work/envscope" --parallel "$(nproc)"
say "The programs are in $work/envscope/bin"
