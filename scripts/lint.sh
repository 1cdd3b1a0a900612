#!/usr/bin/env bash
# Checks all C++, Python and shell. It needs both builds, for their compile commands and generated files.
# With --fix, it only formats.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

# Debian 12's clang cannot parse the standard library's ranges, and is far slower on Qt's headers.
install_clang() { conda_prefix "$1" clang-tools=22.1 clangxx=22.1; }

cd "$root"
need_packages shellcheck git
need_lab
cached clang-tools-22 install_clang
clang=$cache/clang-tools-22/bin
sources() { git ls-files -z --cached --others --exclude-standard -- "$@"; }

if [[ $* == --fix ]]; then
    sources '*.cpp' '*.h' '*.c' | xargs -0 "$clang/clang-format" -i
    exec "$tools/ruff" format
fi

say "Checking format, Python and shell"
sources '*.cpp' '*.h' '*.c' | xargs -0 "$clang/clang-format" --dry-run --Werror
"$tools/ruff" format --check
"$tools/ruff" check
"$tools/mypy"
sources '*.sh' .ci/run | xargs -0 shellcheck --external-sources

# tidy BUILD OPTION... reads file names from standard input.
tidy() {
    local build=$1 commands
    shift
    commands=$(mktemp -d)
    # GCC's precompiled headers mean nothing to clang.
    sed -E 's/ -Winvalid-pch -include [^ ]+//' "build/$build/compile_commands.json" >"$commands/compile_commands.json"
    # clang reports deprecations inside LIEF and libstdc++; GCC's builds already fail on any of ours.
    xargs -0 -n 1 -P "$(nproc)" "$clang/clang-tidy" --quiet -p "$commands" \
        --extra-arg=-Wno-deprecated-declarations "${@/#/--extra-arg=}"
    rm -rf "$commands"
}

say "Running clang-tidy"
sources '*.cpp' ':!*_windows.cpp' | tidy linux --sysroot=/ --gcc-install-dir="$(dirname "$(g++ -print-libgcc-file-name)")"
mingw=$cache/mingw-14.3
headers=$mingw/lib/gcc/x86_64-w64-mingw32/14.3.0/include/c++
{ sources '*_windows.cpp'; git grep -lz 'Q_OS_WIN' -- '*.cpp' ':!tests'; } |
    tidy windows --target=x86_64-w64-mingw32 -nostdinc++ "-isystem$headers" "-isystem$headers/x86_64-w64-mingw32" \
        "-idirafter$mingw/x86_64-w64-mingw32/sysroot/usr/include"
