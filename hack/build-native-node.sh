#!/usr/bin/env bash
# Builds the files of the Nodes that run in namespaces, for `make test-quickstart`: build-native-node.sh DIRECTORY
# They have cloud-init, netplan, networkd and containerd, and no Kubernetes. It needs root.
set -euo pipefail
cd "$(dirname "$0")/.."
tree=$1.new
rm -rf --one-file-system "$tree" "$1"
mkdir -p "$(dirname "$tree")"

echo "Building the Nodes' files, which takes a few minutes"
hack/bootstrap.sh "$tree" \
  --include=systemd,procps,iproute2,iptables,netplan.io,cloud-init,openssh-client,sudo,curl,ca-certificates,containerd,runc
rm -rf "$tree"/etc/{hostname,resolv.conf,apt/sources.list,apt/sources.list.d/*,apt/apt.conf.d/99mmdebstrap,ssl/certs/*}
cp -R --no-preserve=ownership test/rig/native/. "$tree"

# Containers trust what the Node trusts, and may open more than 1024 files.
chroot "$tree" ctr oci spec |
  sed -e 's|"mounts": \[|&{"destination":"/etc/ssl/certs","type":"bind","source":"/etc/ssl/certs","options":["rbind","ro"]},|' \
    -e 's/: 1024/: 4096/' >"$tree/etc/containerd/spec.json"
touch "$tree"
mv "$tree" "$1"
