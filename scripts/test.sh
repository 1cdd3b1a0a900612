#!/usr/bin/env bash
# Builds and tests on Linux. With --full, also the long end of the differential suite and the benchmarks.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

full=()
scenarios='not windows and not full'
if [[ $* == --full ]]; then
    full=(--full)
    scenarios='not windows'
elif (($#)); then
    say "Usage: scripts/test.sh [--full]"
    exit 2
fi

cd "$root"
scripts/build.sh
need_packages strace poppler-utils fonts-wqy-microhei
((${#full[@]} == 0)) || need_packages chromium
need_lab

ENVSCOPE_WHEELS=$(lab wheels "${full[@]}")
export ENVSCOPE_WHEELS
ctest --test-dir build/linux --parallel "$(nproc)" --output-on-failure
lab_tests "$scenarios"

((${#full[@]} == 0)) || scripts/benchmarks.sh
