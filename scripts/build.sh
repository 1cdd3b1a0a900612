#!/usr/bin/env bash
# Installs what the Linux build needs, and builds it into build/linux. Arguments name targets.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

has_recent_lief() {
    local probe status=0
    probe=$(mktemp -d)
    cmake -S cmake/lief-probe -B "$probe" -G Ninja >/dev/null 2>&1 || status=1
    rm -rf "$probe"
    return "$status"
}

need_packages g++ cmake ninja-build ccache mold python3-venv qt6-base-dev qt6-qpa-plugins qt6-l10n-tools \
    libfmt-dev libminizip-dev zlib1g-dev libtomlplusplus-dev libyaml-cpp-dev nlohmann-json3-dev fonts-dejavu-core
cd "$root"
if ! has_recent_lief; then
    cached linux-lief-0.12.3 build_lief
fi
need_tree_sitter

say "Building"
quietly cmake --preset linux
cmake --build build/linux --parallel "$(nproc)" ${1:+--target "$@"}
