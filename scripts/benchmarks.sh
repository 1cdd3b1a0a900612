#!/usr/bin/env bash
# Measures the speeds in docs/figures.md, each beside its baseline, and fails if a target is missed.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

cd "$root"
scripts/build.sh envscope-cli scan_benchmark scan_costs window_benchmark report_benchmark
installer/build.sh
need_lab

export PYTHONPATH=$root/tests QT_QPA_PLATFORM=offscreen
"$tools/python" -m lab.benchmark
"$tools/python" -m lab.linux.benchmark
build/linux/bin/window_benchmark
build/linux/bin/report_benchmark "$(lab sample)"
"$tools/python" -m lab.corpus.benchmark
