#!/usr/bin/env bash
# Runs a release's unchanged code, and writes samples of what it stores and offers into a new directory.
# usage: take-samples.sh RELEASED_SOURCE DIRECTORY [GO_TEST_FLAG...]
set -euo pipefail
cd "$(dirname "$0")/.."
source=$1 out=$(realpath -m "$2")
shift 2
if [ -e "$out" ]; then
  echo "$out exists, and a release's samples never change. Give a new release the next FORMAT in the Makefile." >&2
  exit 1
fi

# The release's rig finds its own programs and manifests, and the servers and guests of this checkout.
mkdir -p "$source/bin"
for name in guest kubernetes tools unpacked; do
  ln -sfn "$PWD/bin/$name" "$source/bin/$name"
done
go build -C "$source" -o bin/ ./cmd/...
rm -rf "$source"/test/compat/{surface,take}
cp -R test/compat/{surface,take} "$source/test/compat"

partial=$PWD/bin/samples
as_root=$([ "$(id -u)" = 0 ] || echo sudo)
$as_root rm -rf "$partial"
go test -C "$source" -count=1 -timeout=30m -parallel=5 -exec "env $as_root unshare --net" ./test/compat/take "$@" -out "$partial"
cp -R "$partial" "$out"
