#!/usr/bin/env bash
# Makes an emulated host from the Debian 13 root: build-vlan-host.sh ROOT DIRECTORY
# It has Debian's kernel, since the machine's may not be able to filter VLANs on a bridge. It needs root.
set -euo pipefail
checkout=$(realpath "$(dirname "$0")/..")
root=$(realpath "$1")
out=$(realpath -m "$2")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
PATH=$PATH:/usr/sbin:/sbin

echo "Building the emulated Debian 13 host"
apt-get download -qq -o APT::Sandbox::User=root "$(apt-cache depends linux-image-cloud-amd64 | awk '$1 == "Depends:" { print $2 }')"
dpkg-deb -x ./*.deb kernel
release=$(ls kernel/lib/modules)
depmod -b kernel "$release"

mkdir -p initramfs/{bin,modules} built
cp "$(command -v busybox)" initramfs/bin/
cp "$checkout/test/rig/vlan/init" initramfs/
cp "$checkout/bin/guest/halt.qcow2" initramfs/halt
modprobe -d "$work/kernel" -S "$release" --show-depends -a virtio_pci virtio_net virtio_blk bridge tun |
  awk '$1 == "insmod" && !seen[$2]++ { printf "%02d %s\n", n++, $2 }' |
  while read -r order file; do cp "$file" "initramfs/modules/$order.ko"; done
(cd initramfs && find . | busybox cpio -o -H newc -R 0:0 2>/dev/null) >built/initrd
cp kernel/boot/vmlinuz-* built/vmlinuz
mke2fs -q -t ext4 -d "$root" built/root.raw 4G >/dev/null

chown -R --reference="$(dirname "$out")" built
rm -rf "$out"
mv built "$out"
