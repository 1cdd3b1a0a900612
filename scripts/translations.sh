#!/usr/bin/env bash
# Brings resources/translations up to the sentences in the code and the tables. With --check, it changes
# nothing, and fails if a sentence has no translation or a translation no sentence.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

need_packages qt6-l10n-tools
cd "$root"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp resources/translations/*.ts "$work"
python3 scripts/table_sentences.py resources >"$work/tables.cpp"
quietly /usr/lib/qt6/bin/lupdate -I . -locations none -no-obsolete -disable-heuristic sametext \
    -disable-heuristic similartext app core ui "$work/tables.cpp" -ts "$work"/*.ts
if [[ $* != --check ]]; then
    cp "$work"/*.ts resources/translations
elif ! diff -r --exclude=tables.cpp resources/translations "$work" || grep -B2 'type="unfinished"' "$work"/*.ts; then
    say "Run scripts/translations.sh, and translate what is unfinished."
    exit 1
fi
