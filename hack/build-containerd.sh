#!/usr/bin/env bash
# Builds the programs of a containerd release, for the mirror in the test of install-node.sh: build-containerd.sh VERSION DIRECTORY
set -euo pipefail
module=github.com/containerd/containerd/v2
out=$(realpath -m "$2")
echo "Compiling containerd $1. The first time, this takes about three minutes."

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
printf 'module tools\ngo 1.26.0\nrequire %s %s\n' $module "$1" >go.mod
GOFLAGS='-buildvcs=false -trimpath -mod=mod' go build -tags no_btrfs,no_devmapper,no_zfs,no_tracing -ldflags='-s -w' -o bin/ \
  $module/cmd/containerd $module/cmd/containerd-shim-runc-v2
mkdir -p "$out"
mv bin "$out/"
