#!/usr/bin/env bash
# Makes the Windows installer, the portable zip and their checksums.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../scripts/common.sh"

size_limit=20000000

usage() {
    cat >&2 <<'END'
Usage: installer/package.sh [OPTION]...
  --output FOLDER       Where the packages go, in place of build/packages
  --programs FOLDER     Package the two .exe files in this folder, and build nothing
  --certificate FILE    Sign with this PKCS #12 (.pfx) file
  --password-file FILE  The file that holds the certificate's password
  --timestamp URL       The RFC 3161 server that dates the signatures
END
    exit 2
}

fail() {
    say "$*"
    exit 1
}

check_size() {
    local size
    size=$(stat --format %s "$1")
    ((size < size_limit)) || fail "${1##*/} would be $size bytes, and must be under $size_limit."
}

# The tracked files as they are now, and any new source, but not a key left in the checkout.
# The tests and pictures would be half of it, and no build needs them.
pack_source() {
    [[ -z $(git status --porcelain) ]] || say "The packed source includes changes that are not committed."
    {
        git ls-files -z -- ':!docs/pictures' ':!tests'
        git ls-files -z --others --exclude-standard -- '*.cpp' '*.h' '*.cmake' '*/CMakeLists.txt' resources ':!tests'
    } | tar --create --xz --file "$1" --null --files-from - --ignore-failed-read \
        --owner 0 --group 0 --transform "s,^,envscope-$version/,S"
}

output=$root/build/packages
programs=
export SIGN_CERTIFICATE='' SIGN_PASSWORD_FILE='' SIGN_TIMESTAMP_URL=''
while (($#)); do
    [[ -n ${2:-} ]] || usage
    case $1 in
    --output) output=$(realpath --canonicalize-missing -- "$2") ;;
    --programs) programs=$(realpath --canonicalize-existing -- "$2") ;;
    --certificate) SIGN_CERTIFICATE=$(realpath --canonicalize-existing -- "$2") ;;
    --password-file) SIGN_PASSWORD_FILE=$(realpath --canonicalize-existing -- "$2") ;;
    --timestamp) SIGN_TIMESTAMP_URL=$2 ;;
    *) usage ;;
    esac
    shift 2
done
[[ -n $SIGN_CERTIFICATE || -z $SIGN_PASSWORD_FILE$SIGN_TIMESTAMP_URL ]] || usage

cd "$root"
need_packages git nsis 7zip xz-utils python3 mingw-w64-common ${SIGN_CERTIFICATE:+osslsigncode}
git ls-files --error-unmatch CMakeLists.txt >/dev/null 2>&1 ||
    fail "The packages hold EnvScope's source, so they are made from a git checkout."
version=$(sed -nE 's/^project\(EnvScope VERSION ([0-9]+\.[0-9]+\.[0-9]+) .*/\1/p' CMakeLists.txt)
[[ -n $version ]] || fail "CMakeLists.txt gives no version of three numbers."
if [[ -z $programs ]]; then
    installer/build.sh
    programs=$root/build/windows/bin
fi

say "Packaging EnvScope $version"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
payload=$work/envscope-$version
release=$work/release
setup=$release/envscope-$version-setup.exe
portable=$release/envscope-$version-portable.zip
qt_archive=("$cache"/windows-sources/qt6-base_*.orig.tar.xz)
mkdir "$payload" "$release"

for program in envscope.exe envscope-cli.exe; do
    cp "$programs/$program" "$payload"
    [[ -z $SIGN_CERTIFICATE ]] || quietly installer/sign.sh "$payload/$program"
done
cp LICENSE "$payload/envscope-licence.txt"
python3 installer/notices.py "$payload/envscope-notices.txt" windows "$version" "$cache" "${qt_archive[@]}"
pack_source "$payload/envscope-source.tar.xz"

# 7-Zip's deflate is 3% smaller than Info-ZIP's, and Explorer opens both.
(cd "$work" && quietly 7zz a -tzip -mx=7 "$portable" "${payload##*/}")
check_size "$portable"
quietly env LC_ALL=C.UTF-8 makensis -WX "-DVERSION=$version" "-DPAYLOAD=$payload" "-DOUTPUT=$setup" \
    ${SIGN_CERTIFICATE:+-DSIGN} installer/envscope.nsi
check_size "$setup"

# The LGPL asks that Qt's source be offered wherever the programs are.
cp "${qt_archive[@]}" "$release"
(cd "$release" && sha256sum -- * >"$work/sums" && mv "$work/sums" "envscope-$version-sha256.txt")

mkdir -p "$output"
mv "$release"/* "$output"
say "The packages are in $output${SIGN_CERTIFICATE:+, signed}"
