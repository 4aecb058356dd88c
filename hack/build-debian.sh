#!/usr/bin/env bash
# Builds a Debian cloud image for `make test-slow`, with the real cloud-init,
# sshd, containerd and kubelet. It needs root, and this machine's apt sources.
set -euo pipefail
root=$(realpath "$(dirname "$0")/..")
out=$(realpath -m "$1")
work=$(mktemp -d)
trap 'rm -rf --one-file-system "$work"' EXIT
cd "$work"
PATH=$PATH:/usr/sbin:/sbin

kubelet=$root/bin/kubernetes/kubelet
[ -x "$kubelet" ] || { echo "No kubelet was found: put one on the PATH or install micromamba, then remove bin/kubernetes." >&2; exit 1; }

echo "Building the Debian guest, which takes a few minutes"
chmod 755 .
"$root/hack/bootstrap.sh" tree \
  --include=linux-image-cloud-amd64,systemd-sysv,udev,dbus,iproute2,iptables,netplan.io,cloud-init,cloud-guest-utils,e2fsprogs,fdisk,openssh-server,qemu-guest-agent,containerd
rm -f tree/etc/{hostname,resolv.conf,ssh/ssh_host_*} tree/etc/apt/sources.list tree/etc/apt/sources.list.d/* tree/etc/apt/apt.conf.d/99mmdebstrap
: >tree/etc/machine-id
install -m 755 "$kubelet" tree/usr/local/bin/kubelet
echo 'LABEL=root / ext4 defaults 0 0' >tree/etc/fstab
# It looks for no metadata service, and an RSA key would take long under emulation.
printf 'datasource_list: [NoCloud]\nssh_genkeytypes: [ed25519]\n' >tree/etc/cloud/cloud.cfg.d/90-rig.cfg
chroot tree systemctl --quiet enable systemd-networkd
chroot tree systemctl --quiet mask apt-daily.timer apt-daily-upgrade.timer

# The root partition is last, so that it can grow.
printf 'DEFAULT linux\nLABEL linux\nKERNEL vmlinuz\nAPPEND initrd=initrd root=LABEL=root rw console=ttyS0 quiet mitigations=off no_timer_check\n' >syslinux.cfg
mkfs.vfat -C -h 2048 boot.raw $((127 * 1024)) >/dev/null
syslinux -i boot.raw
mcopy -i boot.raw tree/boot/vmlinuz-* ::vmlinuz
mcopy -i boot.raw tree/boot/initrd.img-* ::initrd
mcopy -i boot.raw syslinux.cfg ::
truncate -s 1536M disk.raw
printf 'start=1MiB,size=127MiB,type=e,bootable\nstart=128MiB\n' | sfdisk --quiet disk.raw
dd if=/usr/lib/syslinux/mbr/mbr.bin of=disk.raw conv=notrunc status=none
dd if=boot.raw of=disk.raw bs=1M seek=1 conv=notrunc,sparse status=none
mke2fs -q -F -t ext4 -L root -d tree -E offset=$((128 << 20)) disk.raw 1408M
qemu-img convert -O qcow2 disk.raw debian.qcow2
mv debian.qcow2 "$out"
