#!/usr/bin/env bash
# Builds the CSI sidecars that config/csi names, and csi-sanity, for `make test-csi`: build-csi-tools.sh DIRECTORY
set -euo pipefail
out=$(realpath -m "$1")
echo "Compiling the CSI sidecars and csi-sanity. The first time, this takes about six minutes."

# They need a newer client-go than ours, so they get a module of their own.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
cat >go.mod <<END
module tools
go 1.26.0
require (
	github.com/kubernetes-csi/external-provisioner/v6 v6.4.1
	github.com/kubernetes-csi/external-attacher/v4 v4.13.1
	github.com/kubernetes-csi/external-resizer/v2 v2.3.1
	github.com/kubernetes-csi/csi-test/v5 v5.6.0
)
END
CGO_ENABLED=0 GOFLAGS='-buildvcs=false -trimpath -mod=mod' go build -ldflags='-s -w' -o built/ \
  github.com/kubernetes-csi/external-provisioner/v6/cmd/csi-provisioner \
  github.com/kubernetes-csi/external-attacher/v4/cmd/csi-attacher \
  github.com/kubernetes-csi/external-resizer/v2/cmd/csi-resizer \
  github.com/kubernetes-csi/csi-test/v5/cmd/csi-sanity
rm -rf "$out"
mv built "$out"
