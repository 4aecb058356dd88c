#!/usr/bin/env bash
# Builds the images that `make bench` imports: 512 MiB of real programs, plain and packed in four ways.
# usage: build-bench-images.sh DIR
set -euo pipefail
dir=$1 size=$((512 << 20))

echo "Packing the benchmark's images, which takes a few minutes"
rm -rf "$dir.partial"
mkdir -p "$dir.partial"
# An import refuses a file that starts as a program does. Once head has enough, it ends the pipe early.
(
  head -c 512 /dev/zero
  find -L "$(dirname "$0")/../bin/kubernetes" "$(go env GOTOOLDIR)" /usr/bin /usr/sbin -maxdepth 1 -type f -printf '%i %p\n' 2>/dev/null |
    awk '!seen[$1]++ { sub(/^[0-9]+ /, ""); print }' | xargs -d '\n' cat 2>/dev/null || true
) | head -c $size >"$dir.partial/disk"
[ "$(stat -c %s "$dir.partial/disk")" = $size ] || { echo "This machine has less than 512 MiB of programs." >&2; exit 1; }
gzip --keep "$dir.partial/disk"
zstd --quiet "$dir.partial/disk"
xz --keep --threads=0 "$dir.partial/disk"
# With one thread, xz writes one block. A low level keeps that quick.
xz -1 --threads=1 <"$dir.partial/disk" >"$dir.partial/disk.one.xz"
mv "$dir.partial" "$dir"
