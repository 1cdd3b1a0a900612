#!/usr/bin/env bash
# The presets start the compiler through this, so that a fresh checkout compiles only what has changed.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "${0%/*}/common.sh"

command -v ccache >/dev/null || exec "$@"

export CCACHE_DIR=$cache/ccache CCACHE_MAXSIZE=4G
# Precompiled headers need these. They are cached too, since GCC never makes the same one twice.
export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
# Going by the preprocessor's output, it would serve a stale precompiled header after a macro has changed.
export CCACHE_DEPEND=1
# The checkout's path stays out of the key. Qt Test would also define it, for QFINDTESTDATA alone.
export CCACHE_BASEDIR=$root
command=()
for word in "$@"; do
    [[ $word == -DQT_TESTCASE_*DIR=* ]] || command+=("$word")
done
exec ccache "${command[@]}"
