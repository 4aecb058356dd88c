#!/usr/bin/env bash
# Builds what a private host of another architecture needs: build-arch.sh aarch64|ppc64le|s390x DIRECTORY
#   usr/         QEMU, its firmware, and a library that makes uname report the architecture
#   guest.qcow2  Debian's kernel and BusyBox for the architecture, and test/rig/guest/init
# Nothing is installed, since every other host would then probe these emulators when it starts.
set -euo pipefail
root=$(realpath "$(dirname "$0")/..")
arch=$1
out=$(realpath -m "$2")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
PATH=$PATH:/usr/sbin:/sbin

case $arch in
  aarch64) debian=arm64 flavour=cloud-arm64 console=ttyAMA0 qemu=aarch64 native=(qemu-system-arm qemu-efi-aarch64 grub-common) foreign=(grub-efi-arm64-bin) ;;
  ppc64le) debian=ppc64el flavour=powerpc64le console=hvc0 qemu=ppc64 native=(qemu-system-ppc grub-common) foreign=(grub-ieee1275-bin) ;;
  s390x) debian=s390x flavour=s390x console=ttysclp0 qemu=s390x native=(qemu-system-misc) foreign=() ;;
  *) echo "usage: $0 aarch64|ppc64le|s390x DIRECTORY" >&2; exit 2 ;;
esac
echo "Building the $arch host and guest"

# With package lists of its own, apt needs no foreign architecture in this machine's dpkg.
mkdir -p apt/lists/partial
: >apt/status
as_user=(-o APT::Sandbox::User="$(id -un)")
private=("${as_user[@]}" -o Dir::State="$work/apt" -o Dir::State::status="$work/apt/status" -o Dir::Cache="$work/apt"
  -o APT::Architecture="$debian" -o APT::Architectures="$debian")
apt-get "${private[@]}" update -qq
kernel=$(apt-cache "${private[@]}" depends "linux-image-$flavour" | awk '$1 == "Depends:" && $2 ~ /^linux-image-/ { print $2 }')
apt-get "${private[@]}" download -qq "$kernel" busybox-static "${foreign[@]}"
apt-get "${as_user[@]}" download -qq "${native[@]}"
for package in ./*.deb; do dpkg-deb -x "$package" unpacked; done

mkdir -p host/usr/{bin,lib,share}
cp "unpacked/usr/bin/qemu-system-$qemu" host/usr/bin/
[ "$arch" != aarch64 ] || cp -a --sparse=always unpacked/usr/share/{AAVMF,qemu} host/usr/share/
"${CC:-gcc}" -shared -fPIC -DMACHINE="\"$arch\"" -o host/usr/lib/uname.so "$root/hack/uname/uname.c"

release=$(ls unpacked/lib/modules)
depmod -b unpacked "$release"
mkdir -p initramfs/{bin,modules,etc} files
cp unpacked/bin/busybox initramfs/bin/
install -m 755 "$root/test/rig/guest/init" initramfs/
install -m 755 "$root/test/rig/guest/dhcp-hook" initramfs/etc/
for module in virtio_pci virtio_mmio virtio_net virtio_blk virtio_scsi sr_mod isofs qemu_fw_cfg button evdev; do
  modprobe -d "$work/unpacked" -S "$release" --show-depends $module 2>/dev/null || true
done | awk '$1 == "insmod" && !seen[$2]++ { printf "%02d %s\n", n++, $2 }' | while read -r order file; do
  cp "$file" "initramfs/modules/$order.ko"
done
(cd initramfs && find . | busybox cpio -o -H newc -R 0:0 2>/dev/null | gzip -1) >files/initrd
cp unpacked/boot/vmlinu[xz]-* files/linux
arguments="console=$console quiet panic=0 mitigations=off cryptomgr.notests"

# grub_disk TARGET IMAGE PARTITIONS writes GRUB to IMAGE, and makes a disk whose first partition holds files/.
grub_disk() {
  printf 'search --set=root --file /initrd\nlinux /linux %s\ninitrd /initrd\nboot\n' "$arguments" >grub.cfg
  unpacked/usr/bin/grub-mkimage -O "$1" -d "unpacked/usr/lib/grub/$1" -c grub.cfg -p / -o "$2" part_msdos fat search linux boot
  truncate -s 64M disk.raw
  echo -e "$3" | sfdisk --quiet disk.raw
  mkfs.vfat --offset 4096 disk.raw >/dev/null
  mcopy -s -i disk.raw@@2M files/* ::
}

# patch OFFSET writes its input into the file that s390x boots.
patch() { dd of=files/linux bs=64K seek=$(($1)) oflag=seek_bytes conv=notrunc status=none; }

case $arch in
  aarch64)
    mkdir -p files/EFI/BOOT
    grub_disk arm64-efi files/EFI/BOOT/BOOTAA64.EFI 'start=2MiB,type=ef'
    ;;
  ppc64le)
    # The firmware runs what is in the PReP partition.
    grub_disk powerpc-ieee1275 core.elf 'start=2MiB,type=e\nstart=1MiB,size=1MiB,type=41,bootable'
    dd if=core.elf of=disk.raw bs=1M seek=1 conv=notrunc status=none
    ;;
  s390x)
    # zipl runs only on s390x, but the firmware also boots one file from an ISO image. The kernel reads the address
    # and size of its initrd, and its arguments, from fixed places in that file.
    initrd_at=$((16 << 20))
    patch $initrd_at <files/initrd
    printf '%016x%016x' $initrd_at "$(stat -c %s files/initrd)" | busybox xxd -r -p | patch 0x10408
    printf '%s\0' "$arguments" | patch 0x10480
    genisoimage -quiet -no-emul-boot -b linux -o disk.raw files
    ;;
esac

qemu-img convert -f raw -O qcow2 disk.raw guest.qcow2
mkdir -p "$out"
rm -rf "${out:?}/usr"
mv host/usr guest.qcow2 "$out/"
