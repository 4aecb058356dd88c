#!/bin/sh
# The first process of a NativeNode, in namespaces of its own: native.sh DIRECTORY TREE CGROUP
set -eu
PATH=$PATH:/usr/sbin:/sbin
cd "$1"
echo $$ >"$3/cgroup.procs"

mkdir -p work root
mount -t overlay overlay -o "lowerdir=$2,upperdir=$1/upper,workdir=$1/work" root
# containerd cannot put its own overlays on an overlay.
for path in var/lib/containerd var/lib/kubelet var/log; do
  mkdir -p "$path" "root/$path"
  mount --bind "$path" "root/$path"
done
for path in dev run tmp var/lib/etcd; do
  mkdir -p root/$path
  mount -t tmpfs -o mode=755 tmpfs root/$path
done
chmod 1777 root/tmp

# It has none of this computer's disks, consoles or kernel messages.
for device in null:3 zero:5 full:7 random:8 urandom:9 kmsg:3 console:3; do
  mknod -m 666 "root/dev/${device%:*}" c 1 "${device#*:}"
done
mkdir root/dev/pts
mount -t devpts -o newinstance,ptmxmode=666 devpts root/dev/pts
ln -s pts/ptmx root/dev/ptmx

# Only the network's settings are the Node's own. All the others are this computer's, so they are read-only.
mount -t sysfs -o ro sysfs root/sys
mount -t proc proc root/proc
mount --bind root/proc/sys/net root/proc/sys/net
mount --rbind root/proc/sys root/proc/sys
mount -o remount,bind,ro root/proc/sys
[ ! -w root/proc/sys/vm/overcommit_memory ]

# show PATH TEXT lays a plain file over one of the kernel's.
show() {
  file=$(mktemp -p "$PWD")
  echo "$2" >"$file"
  chmod 644 "$file"
  mount --bind "$file" "root/$1"
}
# The kubelet insists on these values.
show proc/sys/vm/overcommit_memory 1
show proc/sys/vm/panic_on_oom 0
show proc/sys/kernel/panic 10
show proc/sys/kernel/panic_on_oops 1
show proc/sys/kernel/keys/root_maxkeys 1000000
show proc/sys/kernel/keys/root_maxbytes 25000000
[ ! -e root/sys/class/dmi/id/product_uuid ] || show sys/class/dmi/id/product_uuid "$(cat uuid)"
tr -d - <uuid >root/etc/machine-id

touch waiting
until ip link show eth0 >/dev/null 2>&1; do sleep 0.1; done

cd root
pivot_root . mnt
umount --lazy /mnt
mount --make-rshared /
# systemd is never the first process. When it was, processes outside these namespaces died, for a reason unknown.
exec env -i PATH=/usr/local/bin:/usr/sbin:/usr/bin unshare --cgroup sh -ec 'mount -t cgroup2 cgroup2 /sys/fs/cgroup
  exec setpriv --bounding-set=-sys_module,-sys_time,-sys_boot,-sys_rawio,-syslog /boot-node'
