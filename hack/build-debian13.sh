#!/usr/bin/env bash
# Builds a Debian 13 root, in which a private host runs that release's libvirt and QEMU. It needs root.
set -euo pipefail
out=$(realpath -m "$1")
rm -rf --one-file-system "$out" "$out.new"
trap 'rm -rf --one-file-system "$out.new"' EXIT

echo "Building a Debian 13 host, which takes a few minutes"
# Without iptables, libvirt can only use its nftables backend.
SUITE=trixie "$(dirname "$0")/bootstrap.sh" "$out.new" \
  --dpkgopt='path-exclude=/usr/share/doc/*' --dpkgopt='path-exclude=/usr/share/man/*' --dpkgopt='path-exclude=/usr/share/locale/*' \
  --include=libvirt-daemon,libvirt-daemon-log,libvirt-daemon-driver-qemu,libvirt-daemon-driver-network,libvirt-daemon-driver-storage \
  --include=libvirt-daemon-driver-interface,qemu-system-x86,qemu-utils,dnsmasq-base,iproute2,nftables
# Whoever owns bin/ must be able to remove it.
chown -hR --reference="$(dirname "$out")" "$out.new"
mv "$out.new" "$out"
