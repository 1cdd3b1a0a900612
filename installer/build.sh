#!/usr/bin/env bash
# Cross-builds the static Windows programs into build/windows/bin. With --all, their tests too. With --test,
# it also runs those under Wine, and --full adds the slow ones.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../scripts/common.sh"

selected='windows and not full'
if [[ $* == '--test --full' ]]; then
    selected=windows
elif (($#)) && [[ $* != --test && $* != --all ]]; then
    say "Usage: installer/build.sh [--all | --test [--full]]"
    exit 2
fi

cd "$root"
installer/dependencies.sh
say "Building for Windows"
# windres runs the compiler by name, and Debian's MinGW has the same names.
cross() { PATH=$cache/mingw-14.3/bin:$PATH "$@"; }
quietly cross cmake --preset windows
if (($# == 0)); then
    cross cmake --build build/windows --parallel "$(nproc)" --target envscope envscope-cli
    exit
fi

cross cmake --build build/windows --parallel "$(nproc)"
[[ $* != --all ]] || exit 0
# The live scan is compared with the Linux program's scan of the same folder.
scripts/build.sh envscope-cli
need_packages xvfb xdotool osslsigncode openssl poppler-utils
need_lab

lab with-wine ctest --test-dir build/windows --parallel "$(nproc)" --output-on-failure
lab_tests "$selected"
