#!/usr/bin/env bash
# Builds the small guest again, behind a GRUB for BIOS and UEFI that is set up as in Debian's cloud images:
#   build-grub-guest.sh GUEST.raw OUT.qcow2
set -euo pipefail
guest=$(realpath "$1")
out=$(realpath -m "$2")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
PATH=$PATH:/usr/sbin:/sbin

echo "Building the test guest with GRUB"
apt-get download -qq -o APT::Sandbox::User="$(id -un)" grub-common grub-pc-bin grub-efi-amd64-bin
for package in ./*.deb; do dpkg-deb -x "$package" unpacked; done

mkdir -p files/grub/fonts files/EFI/BOOT
mcopy -i "$guest" ::vmlinuz.efi ::initrd files/
cp unpacked/usr/share/grub/unicode.pf2 files/grub/fonts/
# What matters of the file that grub-mkconfig writes for GRUB_TERMINAL_OUTPUT="gfxterm serial".
cat >files/grub/grub.cfg <<'END'
serial --speed=115200
if loadfont unicode; then
  set gfxmode=auto
  insmod all_video
  insmod gfxterm
fi
terminal_output gfxterm serial
set timeout=0
menuentry Linux {
  insmod all_video
  echo 'Loading Linux ...'
  linux /vmlinuz.efi console=tty0 console=ttyS0,115200 quiet panic=0 mitigations=off cryptomgr.notests no_timer_check
  initrd /initrd
}
END
for target in i386-pc x86_64-efi; do
  mkdir files/grub/$target
  cp unpacked/usr/lib/grub/$target/*.{mod,lst} files/grub/$target/
done
mkimage() { unpacked/usr/bin/grub-mkimage -O "$1" -d "unpacked/usr/lib/grub/$1" -p '(,msdos1)/grub' -o "$2" part_msdos fat "${@:3}"; }
mkimage i386-pc core.img biosdisk
mkimage x86_64-efi files/EFI/BOOT/BOOTX64.EFI

truncate -s 64M disk.raw
echo 'start=1MiB,type=ef,bootable' | sfdisk --quiet disk.raw
mkfs.vfat --offset 2048 disk.raw >/dev/null
mcopy -s -i disk.raw@@1M files/* ::
# The boot sector looks for the rest of GRUB in the next sector.
dd if=unpacked/usr/lib/grub/i386-pc/boot.img of=disk.raw bs=440 count=1 conv=notrunc status=none
dd if=core.img of=disk.raw bs=512 seek=1 conv=notrunc status=none
qemu-img convert -O qcow2 disk.raw guest.qcow2
mv guest.qcow2 "$out"
