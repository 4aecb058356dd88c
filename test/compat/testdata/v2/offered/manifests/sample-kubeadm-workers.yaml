# Workers for a kubeadm cluster. The manager needs --bootstrap-tokens and --approve-kubelet-serving.
# `kubectl libvirt init URI --join kubeadm` prints this for your host and cluster. To use this file, fill in:
#   CHECKSUM        the image's line in the file SHA512SUMS beside it. An Ubuntu cloud image works too
#   ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA  the content of a file such as ~/.ssh/id_ed25519.pub
#   192.0.2.*       free addresses on the LAN of the hosts' bridge, its router and a name server
#   v1.34           your cluster's version
apiVersion: v1
kind: Secret
metadata:
  name: kubeadm-workers
stringData:
  userData: |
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
            repository=https://pkgs.k8s.io/core:/stable:/v1.34/deb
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
          echo 'KUBELET_EXTRA_ARGS=--provider-id={{ .ProviderID }} --rotate-server-certificates' >/etc/default/kubelet
          kubeadm join '{{ .APIServer }}' --token {{ .BootstrapToken }} --discovery-token-ca-cert-hash {{ .CACertHash }}
    runcmd:
      - /root/join.sh
---
apiVersion: machine.openshift.io/v1beta1
kind: MachineSet
metadata:
  name: kubeadm-workers
spec:
  replicas: 1
  selector:
    matchLabels: &labels
      machine.openshift.io/cluster-api-cluster: lab
      machine.openshift.io/cluster-api-machineset: kubeadm-workers
  template:
    metadata:
      labels: *labels
    spec:
      providerSpec:
        value:
          apiVersion: libvirtproviderconfig.openshift.io/v1beta1
          kind: LibvirtMachineProviderConfig
          hostSelector: {}
          domainMemory: 2048
          domainVcpu: 2
          autostart: true
          restartPolicy: Always
          volume:
            poolName: default
            volumeSize: 40Gi
            image:
              url: https://cloud.debian.org/images/cloud/trixie/20261001-2618/debian-13-generic-amd64-20261001-2618.qcow2
              sha512: 0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef
          cloudInit: {userDataSecret: kubeadm-workers}
          templateUserData: true
          sshAuthorizedKeys: [ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA]
          networkInterfaces:
            - bridge: br0
              addressRanges: [192.0.2.100-192.0.2.149/24]
              gateway: 192.0.2.1
              nameservers: [192.0.2.1]
