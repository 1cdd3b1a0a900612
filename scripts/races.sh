#!/usr/bin/env bash
# Scans the sample Windows machine and this Linux under ThreadSanitizer, twenty times each.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

cd "$root"
[[ -e build/linux/CMakeCache.txt ]] || scripts/build.sh envscope_base
need_tree_sitter
need_lab
sample=$(lab sample)
quietly cmake -S . -B build/races -G Ninja -DCMAKE_BUILD_TYPE=None -DBUILD_TESTING=OFF \
    -DCMAKE_CXX_FLAGS='-O1 -g1 -fsanitize=thread'
quietly cmake --build build/races --parallel "$(nproc)" --target envscope-cli

# The system's Qt is not instrumented, so the lock that orders its thread pool's teardown goes unseen.
echo 'race:QWaitCondition::~QWaitCondition' >build/races/suppressions
export TSAN_OPTIONS=suppressions=build/races/suppressions

# 1 means that the scan found an error; a race is 66.
scan() { setarch -R build/races/bin/envscope-cli scan --json "$@" >/dev/null || (($? == 1)); }
for _ in {1..20}; do
    scan --machine "$sample"
    scan
done
say "No race was found"
