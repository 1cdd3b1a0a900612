#!/usr/bin/env bash
# Fuzzes each parser with libFuzzer, ASan and UBSan: scripts/fuzz.sh [SECONDS [TARGET...]]
# The corpus, and any input that fails, stay in build/fuzz/corpus.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

seconds=${1:-600}
targets=("${@:2}")
((${#targets[@]})) || targets=(pe elf fatbin api-sets metadata saved-scan json-pieces private-text pasted-error
    condarc toml commented-json conda-record outline program notebook requirements-txt pyproject environment-yml
    uv-forecast version specifier marker requirement wheel-name package-files direct-url conda-version conda-spec
    zip code-page cython pip-arguments)

install_clang() { conda_prefix "$1" clangxx=22.1 compiler-rt=22.1; }

cd "$root"
[[ -e build/linux/CMakeCache.txt ]] || scripts/build.sh envscope_base
need_tree_sitter
cached clang-sanitizers-22 install_clang
# The system's C++ library, which its Qt was built with.
system="--no-default-config --sysroot=/ --gcc-install-dir=$(dirname "$(g++ -print-libgcc-file-name)")"
quietly cmake -S . -B build/fuzz -G Ninja -DCMAKE_CXX_COMPILER="$cache/clang-sanitizers-22/bin/clang++" \
    -DCMAKE_CXX_FLAGS="$system -O1 -gline-tables-only -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all" \
    -DCMAKE_PREFIX_PATH="$cache/linux-lief-0.12.3"
quietly cmake --build build/fuzz --parallel "$(nproc)" --target fuzzer

for target in "${targets[@]}"; do
    say "Fuzzing $target for $seconds seconds"
    corpus=build/fuzz/corpus/$target
    mkdir -p "$corpus"
    FUZZ_TARGET=$target FUZZ_CORPUS=$corpus LC_ALL=C.UTF-8 build/fuzz/bin/fuzzer "$corpus" -verbosity=0 -print_funcs=0 -print_final_stats=1 \
        -max_total_time="$seconds" -timeout=10 -artifact_prefix="$corpus-"
done
