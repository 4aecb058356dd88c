#!/usr/bin/env bash
# Builds Debian cloud images for `make test-slow` and `make demo-cluster`: build-debian.sh PLAIN NODE [CLUSTER ETCD]
# All have the real cloud-init, sshd, containerd and kubelet. PLAIN also has the guest agent. NODE has none, and has what
# the kubeadm sample would download. bare.qcow2, beside PLAIN, has neither Kubernetes nor containerd.
# CLUSTER can also run a control plane, with the program ETCD.
# It needs root, and this machine's apt sources.
set -euo pipefail
root=$(realpath "$(dirname "$0")/..")
plain=$(realpath -m "$1")
node=$(realpath -m "$2")
cluster=${3:+$(realpath -m "$3")} etcd=${4:+$(realpath "$4")}
work=$(mktemp -d)
trap 'rm -rf --one-file-system "$work"' EXIT
cd "$work"
PATH=$PATH:/usr/sbin:/sbin

echo "Building the Debian guests, which takes a few minutes"
chmod 755 .
"$root/hack/bootstrap.sh" tree \
  --include=linux-image-cloud-amd64,systemd-sysv,udev,dbus,iproute2,iptables,netplan.io,cloud-init,cloud-guest-utils,e2fsprogs,fdisk,openssh-server \
  --include=curl,qemu-guest-agent,containerd,conntrack,containernetworking-plugins
rm -f tree/etc/{hostname,resolv.conf,ssh/ssh_host_*} tree/etc/apt/sources.list tree/etc/apt/sources.list.d/* tree/etc/apt/apt.conf.d/99mmdebstrap
: >tree/etc/machine-id
install -m 755 "$root/bin/kubernetes/kubelet" tree/usr/local/bin/
echo 'LABEL=root / ext4 defaults 0 0' >tree/etc/fstab
# It looks for no metadata service, and an RSA key would take long under emulation.
printf 'datasource_list: [NoCloud]\nssh_genkeytypes: [ed25519]\n' >tree/etc/cloud/cloud.cfg.d/90-rig.cfg
chroot tree systemctl --quiet enable systemd-networkd
chroot tree systemctl --quiet mask apt-daily.timer apt-daily-upgrade.timer

printf 'DEFAULT linux\nLABEL linux\nKERNEL vmlinuz\nAPPEND initrd=initrd root=LABEL=root rw console=ttyS0 quiet mitigations=off no_timer_check\n' >syslinux.cfg
mkfs.vfat -C -h 2048 boot.raw $((127 * 1024)) >/dev/null
syslinux -i boot.raw
mcopy -i boot.raw tree/boot/vmlinuz-* ::vmlinuz
mcopy -i boot.raw tree/boot/initrd.img-* ::initrd
mcopy -i boot.raw syslinux.cfg ::

# pack FILE [TREE]. The root partition is last, so that it can grow.
pack() {
  truncate -s 2048M disk.raw
  printf 'start=1MiB,size=127MiB,type=e,bootable\nstart=128MiB\n' | sfdisk --quiet disk.raw
  dd if=/usr/lib/syslinux/mbr/mbr.bin of=disk.raw conv=notrunc status=none
  dd if=boot.raw of=disk.raw bs=1M seek=1 conv=notrunc,sparse status=none
  mke2fs -q -F -t ext4 -L root -d "${2:-tree}" -E offset=$((128 << 20)) disk.raw 1920M
  qemu-img convert -O qcow2 disk.raw "$1"
  rm disk.raw
}
pack plain.qcow2

cp -al tree bare
chroot bare dpkg --purge containerd runc containernetworking-plugins >/dev/null
rm bare/usr/local/bin/kubelet
pack "$(dirname "$plain")/bare.qcow2" bare

chroot tree dpkg --purge qemu-guest-agent >/dev/null 2>&1
install -m 755 "$root/bin/kubernetes/kubeadm" tree/usr/local/bin/
install -m 644 "$root"/test/rig/node/*.service tree/etc/systemd/system/
install -D -m 644 -t tree/etc/cni/net.d "$root"/test/rig/node/*.conflist
grep -v base_runtime_spec "$root/test/rig/node/containerd.toml" >tree/etc/containerd/config.toml
mkdir -p tree/opt/cni
ln -s /usr/lib/cni tree/opt/cni/bin
: >tree/etc/resolv.conf
chroot tree systemctl --quiet enable kubelet import-images

# There is no registry. One image of busybox serves for a pod, and under the name that containerd gives pause.
# images ENTRYPOINT [NAME...] gives it more names.
images() {
  tar -C layer -cf archive/layer.tar .
  printf '{"architecture":"amd64","os":"linux","config":{"Entrypoint":%s,"Env":["PATH=/usr/local/bin:/bin"]},"rootfs":{"type":"layers","diff_ids":["sha256:%s"]}}' \
    "$1" "$(sha256sum <archive/layer.tar | cut -d ' ' -f 1)" >archive/config.json
  printf '[{"Config":"config.json","RepoTags":[%s"localhost/busybox:1"],"Layers":["layer.tar"]}]' \
    "$(printf '"%s",' "${@:2}" "$(chroot tree containerd config default | sed -n 's/.*sandbox_image = "\(.*\)"/\1/p')")" >archive/manifest.json
  tar -C archive -cf tree/opt/images.tar manifest.json config.json layer.tar
}
mkdir -p layer/bin archive
cp /bin/busybox layer/bin/
images '["/bin/busybox","sleep","9999999"]'
pack "$node"
mv plain.qcow2 "$plain"
[ -n "$cluster" ] || exit 0

# Unpacking real images would take minutes under emulation. So the control plane's images are that same
# busybox, and every container has the guest's /usr/local/bin mounted, where the real programs are.
install -m 755 "$root"/bin/kubernetes/kube-{apiserver,controller-manager,scheduler} tree/usr/local/bin/
install -m 755 "$etcd" tree/usr/local/bin/etcd
install -m 755 "$root/test/rig/node/stand-in" tree/usr/local/bin/kube-proxy
install -m 755 "$root/test/rig/node/stand-in" layer/bin/
# They use no library, but some builds of them are position-independent, and so need the loader.
install -D -t layer/lib64 tree/usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2
install -m 644 "$root/test/rig/node/containerd.toml" tree/etc/containerd/config.toml
chroot tree ctr oci spec |
  sed 's|"mounts": \[|&{"destination":"/usr/local/bin","type":"bind","source":"/usr/local/bin","options":["rbind","ro"]},|' >tree/etc/containerd/spec.json
kubeadm=$root/bin/kubernetes/kubeadm
mapfile -t names < <("$kubeadm" config images list --kubernetes-version "$("$kubeadm" version -o short)")
images '["/bin/stand-in"]' "${names[@]}" ghcr.io/kube-vip/kube-vip:stand-in
pack "$cluster"
