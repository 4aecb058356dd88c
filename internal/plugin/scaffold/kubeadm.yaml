#cloud-config
write_files:
  - path: /etc/modules-load.d/kubernetes.conf
    content: |
      overlay
      br_netfilter
  - path: /etc/sysctl.d/kubernetes.conf
    content: |
      net.ipv4.ip_forward = 1
  - path: /root/join.sh
    permissions: "0700"
    content: |
      #!/bin/sh -eu
      if ! command -v kubeadm >/dev/null; then
        export DEBIAN_FRONTEND=noninteractive
        install="apt-get -o DPkg::Lock::Timeout=300 install -y"
        repository=https://pkgs.k8s.io/core:/stable:/v<% .Version.Major %>.<% .Version.Minor %>/deb
        apt-get update
        $install ca-certificates curl conntrack containerd iptables
        curl -fsSL --retry 5 --create-dirs -o /etc/apt/keyrings/kubernetes.asc $repository/Release.key
        echo "deb [signed-by=/etc/apt/keyrings/kubernetes.asc] $repository/ /" >/etc/apt/sources.list.d/kubernetes.list
        apt-get update
        $install kubelet kubeadm
        apt-mark hold kubelet kubeadm
      fi
      # This also undoes Debian's own choice of a directory for CNI plugins.
      mkdir -p /etc/containerd
      cat >/etc/containerd/config.toml <<END
      version = 2
      [plugins."io.containerd.grpc.v1.cri".containerd.runtimes.runc]
      runtime_type = "io.containerd.runc.v2"
      options.SystemdCgroup = true
      END
      systemctl restart systemd-modules-load systemd-sysctl containerd
      echo 'KUBELET_EXTRA_ARGS=--provider-id={{ .ProviderID }}<% if .ServingCertificate %> --rotate-server-certificates<% end %>' >/etc/default/kubelet
      kubeadm join '{{ .APIServer }}' --token {{ .BootstrapToken }} --discovery-token-ca-cert-hash {{ .CACertHash }}
runcmd:
  - /root/join.sh
