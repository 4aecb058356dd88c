#!/usr/bin/env bash
# Builds the Dockerfile with buildah and no registry, on a base from mmdebstrap,
# and writes the image's files to a tar for `make test-slow`. It needs root.
# usage: build-image-root.sh OUT.tar GOROOT GOCACHE
set -euo pipefail
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf --one-file-system "$work"' EXIT
chmod 755 "$work"
export BUILDAH_ISOLATION=chroot
b() { buildah --root "$work/storage" --runroot "$work/run" --storage-driver vfs "$@"; }

echo "Building the image, which takes a few minutes"
hack/bootstrap.sh "$work/base.tar" --include=ca-certificates
base=$(b from scratch)
b add -q "$base" "$work/base.tar" /
b commit -q "$base" base >/dev/null

b run "$base" -- sh -c 'apt-get update -qq && apt-get install -y -qq --no-install-recommends gcc libc6-dev make' >/dev/null 2>&1
b config --env PATH=/usr/local/go/bin:/usr/bin:/bin --env GOCACHE=/cache "$base"
b commit -q "$base" builder >/dev/null

# The build's writes to the cache are thrown away, or root would own files in it.
cp -al "$3" "$work/cache" 2>/dev/null || mkdir -p "$work/cache"
b bud -q --pull-never -t manager -v "$2:/usr/local/go:ro" -v "$work/cache:/cache" \
  --build-arg BUILDER=localhost/builder --build-arg BASE=localhost/base --build-arg VERSION=image .
[ "$(b inspect --type image --format '{{.OCIv1.Config.User}}' manager)" = 65532 ]
tar -C "$(b mount "$(b from manager)")" -cf "$1" .
