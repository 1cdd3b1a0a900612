#!/usr/bin/env bash
# Builds EnvScope and opens it on the sample machine. Arguments go to the program.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

"$root/scripts/build.sh" envscope envscope-cli
need_lab
sample=$(lab sample)

if [[ -n ${DISPLAY:-}${WAYLAND_DISPLAY:-}${QT_QPA_PLATFORM:-} ]]; then
    exec "$root/build/linux/bin/envscope" --machine "$sample" "$@"
fi
say "There is no display, so this is the command line's view of $sample"
# The sample is broken on purpose, so 1 is the expected status.
"$root/build/linux/bin/envscope-cli" scan --machine "$sample" "$@" || (($? == 1))
