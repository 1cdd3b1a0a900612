#!/usr/bin/env bash
# Checks all C++, Python and shell. clang-tidy needs both builds, for their compile commands and generated
# files. --quick leaves it out, --tidy runs it alone, and --fix only formats.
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

fix() {
    sources '*.cpp' '*.h' '*.c' | xargs -0 "$clang/clang-format" -i
    "$tools/ruff" format
}

check_quickly() {
    say "Checking format, layers, translations, Python and shell"
    sources '*.cpp' '*.h' '*.c' | xargs -0 "$clang/clang-format" --dry-run --Werror
    "$tools/python" scripts/check_layers.py
    scripts/translations.sh --check
    "$tools/ruff" format --check
    "$tools/ruff" check
    "$tools/mypy"
    sources '*.sh' .ci/run | xargs -0 shellcheck --external-sources
}

# tidy BUILD OPTION... reads file names from standard input.
tidy() {
    # clang reports deprecations inside LIEF and libstdc++; GCC's builds already fail on any of ours.
    "$tools/python" scripts/tidy.py "$clang" "$cache/tidy-passes" "build/$1" -Wno-deprecated-declarations "${@:2}"
}

tidy_both() {
    local mingw=$cache/mingw-14.3 headers
    headers=$mingw/lib/gcc/x86_64-w64-mingw32/14.3.0/include/c++
    say "Running clang-tidy"
    sources '*.cpp' ':!*_windows.cpp' |
        tidy linux --sysroot=/ --gcc-install-dir="$(dirname "$(g++ -print-libgcc-file-name)")"
    { sources '*_windows.cpp'; git grep -lz 'Q_OS_WIN' -- '*.cpp' ':!tests' || (($? == 1)); } |
        tidy windows --target=x86_64-w64-mingw32 -nostdinc++ "-isystem$headers" \
            "-isystem$headers/x86_64-w64-mingw32" --sysroot="$mingw/x86_64-w64-mingw32/sysroot/usr"
}

case $* in
--fix) fix ;;
--quick) check_quickly ;;
--tidy) tidy_both ;;
'')
    check_quickly
    tidy_both
    ;;
*)
    say "Usage: scripts/lint.sh [--quick | --tidy | --fix]"
    exit 2
    ;;
esac
