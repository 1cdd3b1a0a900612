# Shared by the other scripts: where things are, and how packages get installed.
# shellcheck shell=bash

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cache=${ENVSCOPE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/envscope}
export ENVSCOPE_CACHE=$cache
mkdir -p "$cache"

say() { printf '==> %s\n' "$*" >&2; }

# Installs those of the named Debian packages that are absent.
need_packages() {
    local missing=() package sudo=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    say "Installing ${missing[*]}"
    ((EUID == 0)) || sudo=(sudo)
    # Two scripts may run side by side, and apt does not wait for its turn.
    flock "$cache/apt.lock" "${sudo[@]}" apt-get update -qq
    flock "$cache/apt.lock" "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends "${missing[@]}" >/dev/null
}

# debian_download FOLDER RELEASE source|binary PACKAGE...
# Downloads from the mirror that apt uses, and leaves apt's own state alone.
debian_download() {
    local folder=$1 release=$2 type=deb command=(download) mirror state
    [[ $3 == binary ]] || type=deb-src command=(source --download-only)
    shift 3
    state=$(mktemp -d)
    mkdir -p "$state/lists/partial" "$folder"
    # shellcheck disable=SC2016
    mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' 'Release: bookworm' | sed -n 1p)
    echo "$type [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $release main" \
        >"$state/sources.list"
    local apt=(apt-get -o "Dir::Etc::SourceList=$state/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$state/lists" -o Dir::State::status=/dev/null
        -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache=)
    quietly "${apt[@]}" update
    (cd "$folder" && quietly "${apt[@]}" "${command[@]}" "$@")
    rm -rf "$state"
}

# cached NAME FUNCTION: runs FUNCTION with an empty $cache/NAME unless an earlier run finished.
cached() {
    local folder=$cache/$1 lock
    exec {lock}>"$folder.lock"
    flock "$lock"
    if [[ ! -e $folder/.done ]]; then
        say "Preparing $1 (once; kept in $cache)"
        rm -rf "$folder"
        "$2" "$folder"
        touch "$folder/.done"
    fi
    # A program that the function left running, such as Wine's server, would hold it on.
    flock --unlock "$lock"
    exec {lock}>&-
}

# Runs a command, showing its output only if it fails.
quietly() {
    local log
    log=$(mktemp)
    "$@" >"$log" 2>&1 || { tail -n 80 "$log" >&2; return 1; }
    rm -f "$log"
}

# cmake_install SOURCE PREFIX OPTION...
cmake_install() {
    local source=$1 prefix=$2
    shift 2
    rm -rf "$prefix.build"
    quietly cmake -S "$source" -B "$prefix.build" -G Ninja -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DBUILD_SHARED_LIBS=OFF "$@"
    quietly cmake --build "$prefix.build" --parallel "$(nproc)"
    quietly cmake --install "$prefix.build"
    rm -rf "$prefix.build"
}

# 0.12.3 is the last LIEF release whose source archive on PyPI is complete.
fetch_lief_source() {
    local work
    work=$(mktemp -d)
    python3 -m venv "$work/venv"
    quietly "$work/venv/bin/pip" install 'setuptools<70' wheel
    (cd "$work" && PYTHONPATH=. quietly venv/bin/pip download --no-binary lief --no-deps \
        --no-build-isolation lief==0.12.3)
    echo "62e81d2f1a827d43152aed12446a604627e8833493a51dca027026eed0ce7128  $work/lief-0.12.3.zip" |
        sha256sum --check --quiet
    python3 -m zipfile -e "$work/lief-0.12.3.zip" "$work"
    mv "$work/lief-0.12.3" "$1"
    rm -rf "$work"
}

# build_lief PREFIX OPTION...
build_lief() {
    local prefix=$1 part without=()
    shift
    cached lief-0.12.3-source fetch_lief_source
    for part in ELF MACHO OAT DEX VDEX ART C_API PYTHON_API EXAMPLES ENABLE_JSON LOGGING USE_CCACHE; do
        without+=("-DLIEF_$part=OFF")
    done
    cmake_install "$cache/lief-0.12.3-source" "$prefix" "${without[@]}" \
        -DCMAKE_CXX_FLAGS='-include cstdint -w' -DCMAKE_PROJECT_LIEF_INCLUDE="$root/scripts/lief-unity.cmake" "$@"
}

# 0.23.6 is the last release of the grammar whose source archive on PyPI has its scanner.
fetch_tree_sitter() {
    local work runtime=tree-sitter_0.22.6.orig.tar.xz grammar=tree_sitter_python-0.23.6.tar.gz
    work=$(mktemp -d)
    debian_download "$work" trixie source tree-sitter
    python3 -m venv "$work/venv"
    quietly "$work/venv/bin/pip" download --dest "$work" --no-binary tree-sitter-python --no-deps \
        tree-sitter-python==0.23.6
    sha256sum --check --quiet <<END
deebb046467a98fd89b91498e4c86b1c7c7a606d134dba5b731649cf62a15f64  $work/$runtime
354bfa0a2f9217431764a631516f85173e9711af2c13dbd796a8815acfe505d9  $work/$grammar
END
    mkdir -p "$1/runtime" "$1/python/src/tree_sitter"
    tar -xf "$work/$runtime" -C "$1/runtime" --strip-components=1
    tar -xf "$work/$grammar" -C "$1/python" --strip-components=1
    cp "$1"/runtime/lib/src/{alloc,array,parser}.h "$1/python/src/tree_sitter"
    rm -rf "$work"
}

# Fetches the sources that cmake/tree_sitter.cmake compiles.
need_tree_sitter() {
    need_packages python3-venv xz-utils
    cached tree-sitter-0.22.6-python-0.23.6 fetch_tree_sitter
}

install_python_tools() {
    python3 -m venv "$1"
    quietly "$1/bin/pip" install --requirement "$root/tests/lab/requirements.txt"
}

# Sets $tools to the folder of pytest, ruff and mypy, and installs what the lab builds machines with.
need_lab() {
    local name
    name=python-tools-$(sha256sum <"$root/tests/lab/requirements.txt" | cut -c1-8)
    need_packages python3-venv gcc-mingw-w64-x86-64-win32
    cached "$name" install_python_tools
    tools=$cache/$name/bin
}

lab() { PYTHONPATH=$root/tests "$tools/python" -m lab "$@"; }

# lab_tests MARKERS. Neighbouring tests stay with one worker, which then makes their fixtures once.
lab_tests() { "$tools/pytest" -q --numprocesses "$(nproc)" --dist worksteal -m "$1"; }

# conda_prefix PREFIX PACKAGE...
conda_prefix() {
    local conda
    conda=$(command -v micromamba || command -v mamba || command -v conda) || {
        say "This step takes its tools from conda-forge. Install micromamba or conda."
        exit 2
    }
    quietly "$conda" create --yes --override-channels --channel conda-forge --prefix "$@"
}
