#!/bin/sh
# The first process of a private libvirt host, in namespaces of its own.
# $1 is the host's directory, and the rest are its daemons.
set -e
PATH=$PATH:/usr/sbin:/sbin

# private puts a directory of the host's own in place of the machine's. If the
# machine lacks it, an overlay on its parent keeps even the mount point private.
private() {
  if [ ! -d "$2" ]; then
    layer=$(mktemp -d /run/layer.XXXXXX)
    mount -t tmpfs layer "$layer" && mkdir "$layer/upper" "$layer/work"
    mount -t overlay overlay -o "lowerdir=${2%/*},upperdir=$layer/upper,workdir=$layer/work" "${2%/*}"
    mkdir "$2"
  fi
  mkdir -p "$1"
  mount --bind "$1" "$2"
}

rm -rf "$1/run"
private "$1/run" /run
private "$1/etc" /etc/libvirt
private "$1/lib" /var/lib/libvirt
private "$1/log" /var/log/libvirt
private "$1/cache" /var/cache/libvirt
private "$1/swtpm-ca" /var/lib/swtpm-localca
private "$1/swtpm-log" /var/log/swtpm
mkdir /run/lock
mount -t sysfs sysfs /sys
ip link set lo up

# libvirt and sshd need these users, which only the packages of their system services add.
cp /etc/passwd /etc/group /run/
getent passwd libvirt-qemu >/dev/null || echo libvirt-qemu:x:64055:64055::/:/bin/false >>/run/passwd
getent group libvirt-qemu >/dev/null || echo libvirt-qemu:x:64055: >>/run/group
getent passwd sshd >/dev/null || echo sshd:x:64056:65534::/run/sshd:/bin/false >>/run/passwd
# This one logs in over SSH.
echo 'virt:*:64057:65534::/:/bin/sh' >>/run/passwd
mount --bind /run/passwd /etc/passwd
mount --bind /run/group /etc/group

# If libvirt's probe can open KVM and QEMU's user cannot, every call probes again, for seconds.
if [ -e /dev/kvm ] && ! grep -q '^user="root"' /etc/libvirt/qemu.conf; then
  install -m 0 /dev/null /run/no-kvm
  mount --bind /run/no-kvm /dev/kvm
fi

. /etc/libvirt/setup

# supervise starts a daemon again whenever it ends, unless a file says that it is to stay down.
supervise() {
  name=${1##*/}
  while :; do
    while [ -e "$dir/$name.down" ]; do sleep 0.1; done
    "$1" $(cat "/etc/libvirt/$name.arguments" 2>/dev/null) &
    echo $! >"/run/$name.supervised"
    wait $! || true
  done
}

dir=$1
shift
virtlogd &
for daemon; do supervise "$daemon" & done
wait
