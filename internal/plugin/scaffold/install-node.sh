#!/bin/sh -e
# Installs what kubeadm needs and the image lacks: install-node.sh VERSION MIRROR PROXY
# VERSION is Kubernetes's, such as v1.36.3, or v1.36 for its newest patch. MIRROR and PROXY are URLs, or none.
kubernetes=$1 mirror=$2 proxy=$3
containerd=2.3.7 runc=1.4.4 cni=1.9.1

fail() {
  reported=yes
  echo "install-node failed: $*" >&2
  exit 1
}
has() { command -v "$1" >/dev/null; }

# fetch HOST/PATH FILE
fetch() {
  has curl || fail "the image has no curl"
  [ "$mirror" = none ] && url=https://$1 || url=$mirror/$1
  for pause in 1 4 15 30 0; do
    curl -fsSL --connect-timeout 20 --max-time 900 --speed-limit 1024 --speed-time 60 -o "$2" "$url" 2>error && return
    ! grep -q 'error: 40[134]' error || break
    sleep $pause
  done
  fail "cannot download $1: $(head -n 1 error)"
}

# download HOST/DIRECTORY FILE CHECKSUMS
download() {
  fetch "$1/$2" "$2"
  fetch "$1/$3" checksums
  sha256sum <"$2" >actual
  grep -q "^$(cut -c -64 actual)" checksums || fail "$1/$2 does not have the checksum in $3"
}

install_containerd() {
  archive=containerd-static-$containerd-linux-$arch.tar.gz
  download github.com/containerd/containerd/releases/download/v$containerd "$archive" "$archive.sha256sum"
  download github.com/opencontainers/runc/releases/download/v$runc "runc.$arch" runc.sha256sum
  tar -xzf "$archive" --no-same-owner --no-overwrite-dir -C /usr/local
  install -D "runc.$arch" /usr/local/sbin/runc
  mkdir -p /etc/containerd
  cat >/etc/containerd/config.toml <<END
version = 3
[plugins."io.containerd.cri.v1.runtime".containerd.runtimes.runc]
runtime_type = "io.containerd.runc.v2"
options.SystemdCgroup = true
END
  if [ "$proxy" != none ]; then
    install -m 600 /dev/null /etc/containerd/environment
    printf '%s\n' "HTTP_PROXY=$proxy" "HTTPS_PROXY=$proxy" "NO_PROXY=localhost,10.0.0.0/8,172.16.0.0/12,192.168.0.0/16" >/etc/containerd/environment
  fi
  cat >/etc/systemd/system/containerd.service <<END
[Unit]
After=network.target
[Service]
Type=notify
EnvironmentFile=-/etc/containerd/environment
ExecStart=/usr/local/bin/containerd
Restart=always
Delegate=yes
KillMode=process
TasksMax=infinity
OOMScoreAdjust=-999
[Install]
WantedBy=multi-user.target
END
  systemctl enable --now containerd || fail "containerd does not start: $(journalctl -q -o cat -n 3 -u containerd | tr '\n' ' ')"
}

install_kubernetes() {
  minor=$(echo "$kubernetes" | cut -d . -f 2)
  if [ "$kubernetes" = "v1.$minor" ]; then
    fetch "dl.k8s.io/release/stable-1.$minor.txt" newest
    kubernetes=$(cat newest)
  fi
  for program in kubelet kubeadm; do
    download "dl.k8s.io/release/$kubernetes/bin/linux/$arch" $program $program.sha256
  done
  archive=cni-plugins-linux-$arch-v$cni.tgz
  download github.com/containernetworking/plugins/releases/download/v$cni "$archive" "$archive.sha256"
  mkdir -p /opt/cni/bin
  tar -xzf "$archive" --no-same-owner --skip-old-files -C /opt/cni/bin
  # Only older releases of kubeadm need these two.
  if [ "$minor" -lt 32 ]; then
    archive=crictl-v1.$minor.0-linux-$arch.tar.gz
    download "github.com/kubernetes-sigs/cri-tools/releases/download/v1.$minor.0" "$archive" "$archive.sha256"
    tar -xzf "$archive" --no-same-owner -C /usr/local/bin
    has conntrack || add_package conntrack || add_package conntrack-tools
  fi
  cat >/etc/systemd/system/kubelet.service <<'END'
[Unit]
Wants=network-online.target
After=network-online.target containerd.service
StartLimitIntervalSec=0
[Service]
EnvironmentFile=-/var/lib/kubelet/kubeadm-flags.env
EnvironmentFile=-/etc/default/kubelet
ExecStart=/usr/local/bin/kubelet --config=/var/lib/kubelet/config.yaml --kubeconfig=/etc/kubernetes/kubelet.conf --bootstrap-kubeconfig=/etc/kubernetes/bootstrap-kubelet.conf $KUBELET_KUBEADM_ARGS $KUBELET_EXTRA_ARGS
Restart=always
RestartSec=5
[Install]
WantedBy=multi-user.target
END
  systemctl enable kubelet
  # kubeadm comes last, since it is the sign that all is installed.
  install kubelet kubeadm /usr/local/bin/
}

add_package() {
  if has apt-get; then
    timeout 300 apt-get -qq update && DEBIAN_FRONTEND=noninteractive timeout 300 apt-get -qq -o DPkg::Lock::Timeout=200 install "$1"
  elif has dnf; then
    timeout 300 dnf -q -y install "$1"
  else
    has zypper && timeout 300 zypper -q -n install "$1"
  fi
}

work=$(mktemp -d -p /var/tmp)
trap 'status=$?; rm -rf "$work"; [ $status = 0 ] || [ -n "$reported" ] || fail "the line before this one has the cause"' EXIT
cd "$work"
[ "$proxy" = none ] || export http_proxy="$proxy" https_proxy="$proxy"
arch=$(uname -m | sed 's/x86_64/amd64/; s/aarch64/arm64/')

mkdir -p /etc/modules-load.d /etc/sysctl.d
printf 'overlay\nbr_netfilter\n' >/etc/modules-load.d/kubernetes.conf
echo 'net.ipv4.ip_forward = 1' >/etc/sysctl.d/kubernetes.conf
systemctl restart systemd-modules-load systemd-sysctl
# An image that has kubeadm is used as it is.
! has kubeadm || exit 0
has containerd || install_containerd
install_kubernetes
# A Node joins without these. Some network plugins need the first, and the second reports an address from the LAN's DHCP server.
has iptables || add_package iptables || echo "install-node: going on without iptables"
has qemu-ga || { add_package qemu-guest-agent && systemctl start qemu-guest-agent; } || echo "install-node: going on without the guest agent"
