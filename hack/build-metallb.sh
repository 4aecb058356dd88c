#!/usr/bin/env bash
# Builds MetalLB's programs for `make test-production`, with its manifest: build-metallb.sh VERSION DIRECTORY
set -euo pipefail
module=go.universe.tf/metallb
out=$(realpath -m "$2")
echo "Compiling MetalLB $1. The first time, this takes about four minutes."

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export GOFLAGS='-buildvcs=false -trimpath -mod=mod'
printf 'module tools\ngo 1.26.0\nrequire %s %s\n' $module "$1" >go.mod
go build -ldflags='-s -w' -o built/ $module/controller $module/speaker
cp --no-preserve=mode "$(go list -m -f '{{.Dir}}' $module)/config/manifests/metallb-native.yaml" built/
mv built "$out"
