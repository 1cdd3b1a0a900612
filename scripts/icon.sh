#!/usr/bin/env bash
# Remakes the icon's PNG and ICO from resources/envscope.svg.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

need_packages librsvg2-bin imagemagick
cd "$root/resources"
rsvg-convert envscope.svg --output envscope.png
convert envscope.png -define icon:auto-resize=256,64,48,32,16 envscope.ico
