#!/usr/bin/env bash
# Fails if a Go program that imports the release's pkg/apis could stop compiling. Additions pass.
# usage: apidiff.sh APIDIFF RELEASED_SOURCE
set -euo pipefail
cd "$(dirname "$0")/.."
apidiff=$(realpath "$1") released=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

packages=$(go list -m)/pkg/apis
(cd "$released" && "$apidiff" -m -w "$work/released" "$packages")

# apidiff exits with 0 whatever it finds.
changes=$("$apidiff" -m -incompatible "$work/released" "$packages")
if [ -n "$changes" ]; then
  cat >&2 <<END
These changes break code that was written against the release:
$changes
Keep an old name as a deprecated alias, and put a new method in a new interface.
END
  exit 1
fi
