#!/usr/bin/env bash
# Builds a Debian root with the programs that set a guest's network up: build-network-root.sh SUITE TARGET
# Nothing is installed on this machine. It needs root.
set -euo pipefail
out=$(realpath -m "$2")
mkdir -p "$(dirname "$out")"
rm -rf --one-file-system "$out" "$out.new"
trap 'rm -rf --one-file-system "$out.new"' EXIT

echo "Building a root with the network programs of Debian $1, which takes a few minutes"
SUITE=$1 "$(dirname "$0")/bootstrap.sh" "$out.new" \
  --dpkgopt='path-exclude=/usr/share/doc/*' --dpkgopt='path-exclude=/usr/share/man/*' --dpkgopt='path-exclude=/usr/share/locale/*' \
  --include=systemd,dbus,netplan.io,network-manager,cloud-init,dnsmasq-base,iproute2,iputils-ping
rm -f "$out.new"/etc/{hostname,resolv.conf}
# Whoever owns bin/ must be able to remove it.
chown -hR --reference="$(dirname "$out")" "$out.new"
mv "$out.new" "$out"
