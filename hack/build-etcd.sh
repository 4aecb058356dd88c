#!/usr/bin/env bash
# Builds etcd for the Nodes of the demo and the tests, since kubeadm needs a newer one than is packaged: build-etcd.sh VERSION FILE
set -euo pipefail
out=$(realpath -m "$2")
echo "Compiling etcd $1. The first time, this takes about two minutes."

# go install refuses it because its module has replace directives.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
printf 'module tools\ngo 1.26.0\nrequire go.etcd.io/etcd/server/v3 %s\n' "$1" >go.mod
CGO_ENABLED=0 GOFLAGS='-buildvcs=false -trimpath -mod=mod' go build -ldflags='-s -w' -o "$out" go.etcd.io/etcd/server/v3
