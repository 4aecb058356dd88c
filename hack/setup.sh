#!/usr/bin/env bash
# Installs what is missing for a purpose, and says so first.
#   build  a C compiler for libvirt's binding, and liblzma
#   kubectl  only that, linked into bin/kubernetes
#   api    kube-apiserver, etcd and kubectl, linked into bin/kubernetes
#   rig    both, and all that private libvirt hosts and their guests need
#   controllers  kube-controller-manager
#   guests what building a Debian guest needs, and the programs of Kubernetes that run in it
#   slow   that, and what building the image needs, Ignition, Helm and actionlint
#   quickstart  what building the image and native Nodes needs, and an older Kubernetes in bin/kubernetes-previous
#   hosts  what building and running the other kinds of host needs
#   guest-network  what building and entering the roots with netplan, networkd and NetworkManager needs
set -euo pipefail
cd "$(dirname "$0")/.."

kubernetes=1.34 previous=1.33

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

packages() {
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu. Make sure that you have the equivalents of: $*" >&2
    return
  fi
  local missing=()
  for package in "$@"; do
    [ "$(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  echo "Installing with apt-get, as root: ${missing[*]}"
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

build() {
  command -v "${CC:-gcc}" >/dev/null || packages gcc libc6-dev
  # A compiler prints the bare name of a library that it does not find.
  [ -f "$("${CC:-gcc}" -print-file-name=liblzma.a)" ] || packages liblzma-dev
}

has_api() { [ -x "$1/kube-apiserver" ] && [ -x "$1/etcd" ] && [ -x "$1/kubectl" ]; }

find_api() {
  if has_api "${KUBEBUILDER_ASSETS:-}"; then
    PATH=$KUBEBUILDER_ASSETS:$PATH
  elif command -v kube-apiserver >/dev/null && command -v etcd >/dev/null && command -v kubectl >/dev/null; then
    return
  elif command -v micromamba >/dev/null; then
    echo "Installing Kubernetes $kubernetes and etcd from conda-forge into bin/conda"
    micromamba "$([ -d bin/conda ] && echo install || echo create)" -y -q -p "$PWD/bin/conda" -c conda-forge \
      "kubernetes-server=$kubernetes" "kubernetes-client=$kubernetes" etcd
    PATH=$PWD/bin/conda/bin:$PATH
  else
    echo "Downloading Kubernetes $kubernetes and etcd with setup-envtest into bin/envtest"
    PATH=$(GOFLAGS='' go run sigs.k8s.io/controller-runtime/tools/setup-envtest@release-0.22 \
      use "$kubernetes.x" --bin-dir "$PWD/bin/envtest" -p path):$PATH
  fi
}

api() {
  has_api bin/kubernetes && return
  mkdir -p bin/kubernetes
  find_api
  for program in kube-apiserver etcd kubectl; do
    ln -sfn "$(realpath "$(command -v $program)")" bin/kubernetes/$program
  done
}

# download PROGRAM MINOR DIRECTORY fetches one of Kubernetes's own programs: the newest patch of that minor version,
# or that of the API server if it is of the same one.
download() {
  local url version
  packages curl ca-certificates
  if ! version=$(bin/kubernetes/kube-apiserver --version 2>/dev/null | grep -o "v$2\.[0-9]*"); then
    version=$(curl -fsSL --retry 3 --max-time 60 "https://dl.k8s.io/release/stable-$2.txt")
  fi
  url=https://dl.k8s.io/release/$version/bin/linux/$(go env GOARCH)/$1
  echo "Downloading $url into $3"
  curl -fsSL --retry 3 --max-time 600 --create-dirs -o "$3/$1" "$url"
  echo "$(curl -fsSL --retry 3 --max-time 60 "$url.sha256")  $3/$1" | sha256sum --check --quiet
  chmod +x "$3/$1"
}

previous_kubernetes() {
  [ ! -x bin/kubernetes-previous/kubeadm ] || return 0
  if command -v micromamba >/dev/null; then
    echo "Installing Kubernetes $previous from conda-forge into bin/conda-previous"
    micromamba create -y -q -p "$PWD/bin/conda-previous" -c conda-forge "kubernetes-server=$previous"
    ln -sfn conda-previous/bin bin/kubernetes-previous
    return
  fi
  for program in kube-apiserver kube-controller-manager kube-scheduler kube-proxy kubelet kubeadm; do
    download $program $previous bin/kubernetes-previous
  done
}

# programs links programs into bin/kubernetes, from the PATH or else from a package on conda-forge.
# Without micromamba, those of Kubernetes are downloaded.
programs() {
  local package=$1 program path
  shift
  for program in "$@"; do
    [ ! -x "bin/kubernetes/$program" ] || continue
    if path=$(PATH=$PWD/bin/conda/bin:$PATH command -v "$program"); then
      :
    elif command -v micromamba >/dev/null; then
      echo "Installing $package from conda-forge into bin/conda"
      micromamba "$([ -d bin/conda ] && echo install || echo create)" -y -q -p "$PWD/bin/conda" -c conda-forge "$package"
      path=$PWD/bin/conda/bin/$program
    elif [[ $package == kubernetes-server=* || $package == kubernetes-client=* ]]; then
      download "$program" $kubernetes bin/downloads
      path=bin/downloads/$program
    else
      echo "$program is missing: put it on the PATH, or install micromamba." >&2
      exit 1
    fi
    ln -sfn "$(realpath "$path")" "bin/kubernetes/$program"
  done
}

# unpack puts a package's files in bin/unpacked, since installing it would start a service or hook into boot.
unpack() {
  [ -e "bin/unpacked/$1.done" ] && return
  echo "Unpacking $1 into bin/unpacked"
  mkdir -p bin/unpacked
  apt-cache show "$1" >/dev/null 2>&1 || as_root apt-get update -qq
  (cd bin/unpacked && apt-get download -qq -o APT::Sandbox::User="$(id -un)" "$1" && dpkg-deb -x "$1"_*.deb . && rm "$1"_*.deb && touch "$1.done")
}

guests() {
  packages mmdebstrap syslinux-common fdisk e2fsprogs
  api
  programs "kubernetes-server=$kubernetes" kube-controller-manager kube-scheduler kubelet kubeadm
}

case "${1:-}" in
  build) build ;;
  kubectl)
    mkdir -p bin/kubernetes
    programs "kubernetes-client=$kubernetes" kubectl
    ;;
  api)
    build
    api
    ;;
  rig)
    # The daemon without its system service: the rig starts its own, and leaves yours alone.
    build
    packages libvirt-daemon libvirt-daemon-driver-qemu libvirt-clients qemu-system-x86 qemu-utils seabios ovmf \
      dnsmasq-base iproute2 iptables nftables dmidecode kmod busybox-static syslinux mtools dosfstools bzip2 xz-utils zstd libxml2-utils \
      openssh-client libwrap0 swtpm swtpm-tools
    unpack openssh-server
    # Newer releases have a package for promtool alone.
    if [ ! -e bin/unpacked/usr/bin/promtool ]; then
      if [ -n "$(apt-cache show promtool 2>/dev/null)" ]; then unpack promtool; else unpack prometheus; fi
    fi
    api
    ;;
  controllers)
    api
    programs "kubernetes-server=$kubernetes" kube-controller-manager
    ;;
  guests) guests ;;
  slow)
    guests
    packages buildah
    unpack ignition
    unpack runc
    unpack containernetworking-plugins
    programs kubernetes-helm helm
    programs actionlint actionlint
    ;;
  quickstart)
    guests
    packages buildah
    unpack containernetworking-plugins
    programs "kubernetes-server=$kubernetes" kube-proxy
    previous_kubernetes
    ;;
  hosts)
    packages mmdebstrap e2fsprogs fdisk genisoimage
    # To build libvirt's modular daemons.
    packages meson pkg-config perl xsltproc python3-docutils rpcsvc-proto libglib2.0-dev libgnutls28-dev libtirpc-dev libxml2-dev
    ;;
  guest-network) packages gcc libc6-dev mmdebstrap util-linux mount ;;
  *) echo "usage: $0 build|kubectl|api|rig|controllers|guests|slow|quickstart|hosts|guest-network" >&2; exit 2 ;;
esac
