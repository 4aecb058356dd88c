#!/usr/bin/env bash
# Runs a shell in a disposable copy of a root: enter.sh ROOT EMPTY-DIRECTORY
# Start it in new mount, network, PID, UTS and IPC namespaces. The shell sees none of this machine's files, sockets or
# devices, and can write no sysctl but those of its own network.
set -euo pipefail
[ $$ = 1 ] || { echo "This must be the first process of its own namespaces." >&2; exit 1; }
PATH=/usr/sbin:/usr/bin:/sbin:/bin

mount -t tmpfs scratch "$2"
cd "$2"
mkdir upper work root lower
mount --bind -o ro "$1" lower
mount -t overlay -o lowerdir=lower,upperdir=upper,workdir=work root root
cd root

mount -t tmpfs -o mode=755 run run
mount -t tmpfs -o mode=755 dev dev
for device in null zero random urandom; do
  touch "dev/$device"
  mount --bind "/dev/$device" "dev/$device"
done
ln -s /proc/self/fd dev/fd
# With a read-only /sys, the daemons do not wait for udev.
mount -t sysfs -o ro sysfs sys
mount -t proc proc proc
mount --bind proc/sys/net proc/sys/net
mount --rbind proc/sys proc/sys
mount -o remount,bind,ro proc/sys

pivot_root . mnt
cd /
hash -r
umount --lazy /mnt
# The routers' namespace.
ip netns add lan
exec env -i PATH=$PATH HOME=/root setpriv --bounding-set=-sys_module,-sys_time,-sys_boot,-sys_rawio,-mknod,-syslog bash
