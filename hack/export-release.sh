#!/usr/bin/env bash
# Writes the files of a commit into a new directory.
# usage: export-release.sh COMMIT DIR
set -euo pipefail
cd "$(dirname "$0")/.."
commit=$1 dir=$2

if ! git cat-file -e "$commit^{commit}" 2>/dev/null; then
  if [ "$(git rev-parse --is-shallow-repository 2>/dev/null)" = true ]; then
    echo "This clone is shallow, and lacks the released commit $commit. Run: git fetch --unshallow" >&2
  else
    echo "The released commit $commit is not here. Use a git clone with the project's history." >&2
  fi
  exit 1
fi

# make would take a half-written directory for a finished one.
rm -rf "$dir.partial"
mkdir -p "$dir.partial"
git archive "$commit" | tar -x -C "$dir.partial"
mv "$dir.partial" "$dir"
