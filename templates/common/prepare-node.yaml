- path: /root/prepare-node.sh
  permissions: "0700"
  content: |
    #!/bin/sh -eu
    printf 'overlay\nbr_netfilter\n' >/etc/modules-load.d/kubernetes.conf
    echo 'net.ipv4.ip_forward = 1' >/etc/sysctl.d/kubernetes.conf
    systemctl restart systemd-modules-load systemd-sysctl
    # An image that has kubeadm is used as it is. A stock Debian or Ubuntu image gets the Machine's version.
    ! command -v kubeadm >/dev/null || exit 0
    version=$(echo '{{ ds.meta_data.kubernetes_version }}' | cut -c 2-)
    repository=https://pkgs.k8s.io/core:/stable:/v$(echo "$version" | cut -d . -f 1,2)/deb
    export DEBIAN_FRONTEND=noninteractive
    install="apt-get -o DPkg::Lock::Timeout=300 install -y"
    apt-get update
    $install ca-certificates curl conntrack containerd iptables qemu-guest-agent
    systemctl start qemu-guest-agent
    curl -fsSL --retry 5 --create-dirs -o /etc/apt/keyrings/kubernetes.asc "$repository/Release.key"
    echo "deb [signed-by=/etc/apt/keyrings/kubernetes.asc] $repository/ /" >/etc/apt/sources.list.d/kubernetes.list
    apt-get update
    $install "kubelet=$version-*" "kubeadm=$version-*"
    apt-mark hold kubelet kubeadm
    # This also undoes Debian's own choice of a directory for CNI plugins.
    mkdir -p /etc/containerd
    cat >/etc/containerd/config.toml <<END
    version = 2
    [plugins."io.containerd.grpc.v1.cri".containerd.runtimes.runc]
    runtime_type = "io.containerd.runc.v2"
    options.SystemdCgroup = true
    END
    systemctl restart containerd
