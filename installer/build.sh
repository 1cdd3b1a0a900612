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
need_packages wine wine64 xvfb xauth xdotool osslsigncode openssl poppler-utils
need_lab

make_wine_prefix() {
    quietly env WINEPREFIX="$1" timeout 300 wine winecfg -v win10
    WINEPREFIX=$1 wineserver -w
}
export WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
cached test-wine-prefix make_wine_prefix
# Wine drops variables that start with QT_ unless they carry this prefix.
WINEPREFIX=$cache/test-wine-prefix WINEQT_FORCE_STDERR_LOGGING=1 xvfb-run --auto-servernum \
    --server-args='-screen 0 1366x768x24' bash -c 'ctest --test-dir build/windows --output-on-failure && wineserver -w'
"$tools/pytest" -q -m "$selected"
