#!/usr/bin/env bash
# Builds the small guest of the demo and the tests into a directory:
#   guest.qcow2, guest.raw  the distribution's kernel, BusyBox and test/rig/guest/init
#   halt.qcow2              a boot sector that only halts, for domains that use no CPU
set -euo pipefail
root=$(realpath "$(dirname "$0")/..")
mkdir -p "$1"
out=$(realpath "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
PATH=$PATH:/usr/sbin:/sbin

depends() { apt-cache depends "$1" 2>/dev/null | awk -v want="^$2" '$1 == "Depends:" && $2 ~ want { print $2 }'; }

# Debian has one package; Ubuntu keeps the modules in a second.
kernel=$(depends linux-image-cloud-amd64 linux-image- || true)
[ -n "$kernel" ] || kernel=$(depends linux-image-virtual linux-image-)
echo "Building the test guest from $kernel"
# shellcheck disable=SC2046
apt-get download -qq -o APT::Sandbox::User="$(id -un)" "$kernel" $(depends "$kernel" linux-modules-) qemu-guest-agent
mkdir unpacked
for package in ./*.deb; do dpkg-deb -x "$package" unpacked; done
[ -d unpacked/lib/modules ] || { rm -rf unpacked/lib && ln -s usr/lib unpacked/lib; }
release=$(ls unpacked/lib/modules)
depmod -b unpacked "$release"

mkdir -p initramfs/{bin,modules,etc}
cp "$(command -v busybox)" initramfs/bin/
install -m 755 "$root/test/rig/guest/init" initramfs/
install -m 755 "$root/test/rig/guest/dhcp-hook" initramfs/etc/
for module in virtio_pci virtio_net virtio_blk virtio_scsi virtio_console sd_mod sr_mod isofs qemu_fw_cfg button evdev pvpanic-mmio; do
  modprobe -d "$work/unpacked" -S "$release" --show-depends $module 2>/dev/null || true
done | awk '$1 == "insmod" && !seen[$2]++ { printf "%02d %s\n", n++, $2 }' | while read -r order file; do
  case $file in
    *.xz) xz -dc "$file" ;;
    *.zst) zstd -qdc "$file" ;;
    *) cat "$file" ;;
  esac >"initramfs/modules/$order.ko"
done
agent=$(find unpacked -name qemu-ga -type f -perm -u+x | head -n 1)
cp "$agent" initramfs/bin/
ldd "$agent" | grep -o '/[^ ]*' | xargs cp -L --parents -t initramfs
(cd initramfs && find . | busybox cpio -o -H newc -R 0:0 2>/dev/null | gzip -1) >initrd

arguments='console=ttyS0 quiet panic=0 mitigations=off cryptomgr.notests no_timer_check'
printf 'DEFAULT linux\nLABEL linux\nLINUX vmlinuz.efi\nAPPEND initrd=initrd %s\n' "$arguments" >syslinux.cfg
mkfs.vfat -C guest.raw 40960 >/dev/null
syslinux -i guest.raw
mcopy -i guest.raw unpacked/boot/vmlinuz-* ::vmlinuz.efi
mcopy -i guest.raw initrd syslinux.cfg ::
# UEFI finds no loader, and its shell then runs this.
printf 'fs0:\\vmlinuz.efi initrd=initrd %s\r\n' "$arguments" >startup.nsh
mcopy -i guest.raw startup.nsh ::

# cli; hlt; jump back; and the boot signature.
printf '\xfa\xf4\xeb\xfd' >halt.raw
printf '\x55\xaa' | dd of=halt.raw bs=1 seek=510 status=none
truncate -s 1M halt.raw

qemu-img convert -O qcow2 halt.raw "$out/halt.qcow2"
cp guest.raw "$out/"
qemu-img convert -O qcow2 guest.raw guest.qcow2
mv guest.qcow2 "$out/"
