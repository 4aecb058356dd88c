#!/usr/bin/env bash
# Builds the emulated hypervisor of `make test-hosts` into a directory: vmlinuz, initrd and root.qcow2.
# It is Debian with its own kernel, which has the AppArmor, SELinux, device mapper and NFS that the
# machine's may lack, and with libvirt as Debian configures it. It needs root, and this machine's apt sources.
set -euo pipefail
root=$(realpath "$(dirname "$0")/..")
mkdir -p "$1"
out=$(realpath "$1")
work=$(mktemp -d)
trap 'rm -rf --one-file-system "$work"' EXIT
cd "$work"
PATH=$PATH:/usr/sbin:/sbin

echo "Building the emulated hypervisor, which takes a few minutes"
chmod 755 .
"$root/hack/bootstrap.sh" tree --dpkgopt='path-exclude=/usr/share/'{doc,man,locale}'/*' \
  --include=linux-image-amd64,tiny-initramfs,systemd-sysv,udev,dbus,kmod,iproute2,iptables,dnsmasq-base,dmidecode \
  --include=libvirt-daemon-system,libvirt-clients,qemu-system-x86,qemu-utils,apparmor,lvm2,nfs-kernel-server,selinux-policy-default,policycoreutils
rm -f tree/etc/{resolv.conf,apt/sources.list,apt/sources.list.d/*,apt/apt.conf.d/99mmdebstrap} tree/.autorelabel
echo hypervisor >tree/etc/hostname
echo '127.0.0.1 localhost hypervisor' >tree/etc/hosts
echo '/dev/vda / ext4 defaults 0 0' >tree/etc/fstab
install -D -m 644 "$root/bin/guest/halt.qcow2" tree/srv/halt.qcow2
install -m 755 "$root/test/rig/hypervisor/rig-shell" tree/usr/local/bin/
install -m 644 "$root"/test/rig/hypervisor/*.{service,socket,target} tree/etc/systemd/system/
# Only the rig can reach the guest's network.
grep -q '^auth_tcp' tree/etc/libvirt/libvirtd.conf || echo 'auth_tcp = "none"' >>tree/etc/libvirt/libvirtd.conf
echo 'LIBVIRTD_ARGS=""' >tree/etc/default/libvirtd
rm -f tree/etc/libvirt/qemu/networks/{,autostart/}default.xml

# Under emulation, every program that need not run saves seconds. libvirt probes each emulator that it finds.
rm -f tree/usr/bin/{qemu-system-i386,kvm}
chroot tree systemctl --quiet mask systemd-{journal-flush,journal-catalog-update,random-seed,update-done,update-utmp,sysusers,binfmt,pstore,machine-id-commit}.service \
  {ldconfig,lvm2-monitor,blk-availability,rpc-statd,rpc-statd-notify,nfs-idmapd,rpcbind,nfsdcld}.service rpcbind.socket proc-sys-fs-binfmt_misc.automount
chroot tree systemd-machine-id-setup 2>/dev/null

release=$(ls tree/lib/modules)
chroot tree mktirfs -o /boot/initrd -m no -M no --include-modules=virtio_pci,virtio_blk,crc32c_generic,ext4 "$release"
cp "tree/boot/vmlinuz-$release" "$out/vmlinuz"
install -m 644 tree/boot/initrd "$out/initrd"

# Debian's policy denies libvirtd itself what most domains need, such as a private /dev and a socket for the guest
# agent. QEMU and virtlogd have types of their own, which stay enforced.
echo '(typepermissive virtd_t)' >tree/tmp/libvirtd.cil
chroot tree semodule --noreload --store default --install /tmp/libvirtd.cil
# It also keeps libvirtd from talking to systemd-machined, which libvirt does not need.
rm tree/usr/share/dbus-1/system-services/org.freedesktop.machine1.service
chroot tree systemctl --quiet mask systemd-machined.service

# With the labels in place, the kernel's command line can choose either security module.
policy=$(cd tree && echo etc/selinux/default/policy/policy.*)
unshare --mount --pid --fork --root=tree --mount-proc \
  setfiles -F -m -e /proc -c "/$policy" /etc/selinux/default/contexts/files/file_contexts /
mke2fs -q -F -t ext4 -d tree root.raw 4G
qemu-img convert -O qcow2 root.raw root.qcow2
mv root.qcow2 "$out/"
