#!/usr/bin/env bash
# Fails if generating again would change anything. It leaves the new files in place.
set -euo pipefail
cd "$(dirname "$0")/.."

sums() { find go.mod go.sum vendor config pkg/apis -type f -print0 | sort -z | xargs -0 sha256sum; }

before=$(sums)
go mod tidy
go mod vendor
make -s generate
if ! diff <(echo "$before") <(sums); then
  echo "Those files were out of date. They are current now: commit them." >&2
  exit 1
fi
