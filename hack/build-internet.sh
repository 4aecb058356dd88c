#!/usr/bin/env bash
# Lays out what the quick starts download, for the server that stands in for the internet:
#   build-internet.sh DIRECTORY CLUSTER_API ETCD STAND_IN METALLB
# files/HOST/PATH is served at that URL. images/NAME:TAG is an image's manifest, and images/NAME is that of any tag.
set -euo pipefail
cd "$(dirname "$0")/.."
out=$(realpath -m "$1") cluster_api=$2 etcd=$3 stand_in=$4 metallb=$5
own=test/quickstart/testdata
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
PATH=$PATH:/usr/sbin:/sbin
rm -rf "$out" "$out.new"

# file URL prints the path for that URL's file.
file() {
  mkdir -p "$(dirname "$out.new/files/$1")"
  echo "$out.new/files/$1"
}
pack() { tar --owner=0 --group=0 --mode=a+rX -C "$1" -cf "$1.tar" . && rm -r "$1"; }
# image NAME ENTRYPOINT [FILE PATH]... adds those files to the base layer.
image() {
  local name=$1 entrypoint=$2
  shift 2
  mkdir "$work/layer"
  while [ $# -gt 0 ]; do
    install -D "$1" "$work/layer$2"
    shift 2
  done
  pack "$work/layer"
  hack/write-image.sh "$out.new/blobs" "$out.new/images/$name" 0 "$entrypoint" "$work/base.tar" "$work/layer.tar"
}

# The base layer has BusyBox, iptables for kube-proxy, and dnsmasq.
mkdir -p "$work"/base/{bin,etc,tmp,www,usr/sbin}
chmod 1777 "$work/base/tmp"
touch "$work"/base/www/{health,ready}
echo nobody:x:65534:65534::/: >"$work/base/etc/passwd"
cp /bin/busybox "$work/base/bin/"
for applet in sh sed grep sleep ip arping httpd hostname; do ln -s busybox "$work/base/bin/$applet"; done
for name in ip{,6}tables{,-save,-restore}; do ln -s xtables-nft-multi "$work/base/usr/sbin/$name"; done
programs=(/usr/sbin/{xtables-nft-multi,dnsmasq} /usr/lib/*/xtables/*.so /lib/*/libresolv.so.2)
{ printf '%s\n' "${programs[@]}"; ldd "${programs[@]}" | grep -oP '\s\K/\S+'; } | sort -u | xargs cp --parents -L -t "$work/base"
pack "$work/base"

for directory in bin/kubernetes bin/kubernetes-previous; do
  version=$("$directory/kubeadm" version -o short | grep -o '^v[0-9.]*')
  for program in kubelet kubeadm; do
    path=$(file "dl.k8s.io/release/$version/bin/linux/amd64/$program")
    cp "$directory/$program" "$path"
    sha256sum <"$path" | head -c 64 >"$path.sha256"
  done
  for program in kube-apiserver kube-controller-manager kube-scheduler; do
    image "registry.k8s.io/$program:$version" $program "$directory/$program" /usr/local/bin/$program
  done
  image "registry.k8s.io/kube-proxy:$version" kube-proxy "$directory/kube-proxy" /kube-proxy $own/kube-proxy /usr/local/bin/kube-proxy
done
image registry.k8s.io/etcd etcd "$etcd" /usr/local/bin/etcd
image registry.k8s.io/pause /pause $own/pause /pause
image registry.k8s.io/coredns/coredns /coredns $own/coredns /coredns
image registry.example/shop /shop $own/shop /shop

cni=v$(sed -n 's/^containerd=.* cni=//p' internal/plugin/scaffold/install-node.sh)
path=$(file "github.com/containernetworking/plugins/releases/download/$cni/cni-plugins-linux-amd64-$cni.tgz")
tar -c -C bin/unpacked/usr/lib/cni ./loopback ./bridge ./host-local | gzip -1 >"$path"
sha256sum <"$path" >"$path.sha256"

image ghcr.io/kube-vip/kube-vip /stand-in "$stand_in" /stand-in
cp "$out.new/images/ghcr.io/kube-vip/kube-vip" "$out.new/images/registry.example/stand-in"
cp $own/flannel.yaml "$(file github.com/flannel-io/flannel/releases/latest/download/kube-flannel.yml)"

# clusterctl asks GOPROXY for a project's versions.
release() {
  echo "$2" >"$(file "modules.example/github.com/$1/@v/list")"
  file "github.com/$1/releases/download/$2/$3"
}
cp $own/cert-manager.yaml "$(release cert-manager/cert-manager v1.21.1 cert-manager.yaml)"
version=${cluster_api##*-}
IFS=. read -r major minor _ <<<"${version#v}"
printf 'apiVersion: clusterctl.cluster.x-k8s.io/v1alpha3\nkind: Metadata\nreleaseSeries: [{major: %s, minor: %s, contract: v1beta2}]\n' \
  "$major" "$minor" >"$(release kubernetes-sigs/cluster-api "$version" metadata.yaml)"
for provider in core bootstrap control-plane; do
  path=$(release kubernetes-sigs/cluster-api "$version" $provider-components.yaml)
  bin/kubernetes/kubectl kustomize "$cluster_api/$provider-config/default" >"$path" 2>/dev/null
  image "$(sed -n 's/^ *image: \(.*\/.*\)/\1/p' "$path")" /manager "$cluster_api/$provider" /manager
done

version=${metallb##*-}
cp "$metallb/metallb-native.yaml" "$(file "raw.githubusercontent.com/metallb/metallb/$version/config/manifests/metallb-native.yaml")"
for program in controller speaker; do
  image "quay.io/metallb/$program:$version" /$program "$metallb/$program" /$program
done

# In place of a cloud image: a boot sector that waits for the power button, and then switches the VM off.
#   mov dx, 0x602; mov ax, 0x100; out dx, ax                     enable the button's event
#   wait: sti; hlt; mov dx, 0x600; in ax, dx; test ah, 1; jz wait
#   mov dx, 0x604; mov ax, 0x2000; out dx, ax; hlt               power off
printf '\xba\x02\x06\xb8\x00\x01\xef\xfb\xf4\xba\x00\x06\xed\xf6\xc4\x01\x74\xf5\xba\x04\x06\xb8\x00\x20\xef\xf4' >"$work/idle.raw"
printf '\x55\xaa' | dd of="$work/idle.raw" bs=1 seek=510 status=none
truncate -s 1M "$work/idle.raw"
qemu-img convert -O qcow2 "$work/idle.raw" "$out.new/idle.qcow2"
mv "$out.new" "$out"
