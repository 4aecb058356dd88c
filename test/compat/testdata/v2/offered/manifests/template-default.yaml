apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: lab
  namespace: default
spec:
  clusterNetwork:
    pods:
      cidrBlocks:
      - 10.244.0.0/16
    services:
      cidrBlocks:
      - 10.96.0.0/12
  controlPlaneRef:
    apiGroup: controlplane.cluster.x-k8s.io
    kind: KubeadmControlPlane
    name: lab-control-plane
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: LibvirtCluster
    name: lab
---
apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: LibvirtCluster
metadata:
  name: lab
  namespace: default
spec:
  controlPlaneAddress:
    addressRange: 192.0.2.10-192.0.2.19/24
---
apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: LibvirtMachineTemplate
metadata:
  name: lab-control-plane
  namespace: default
spec:
  template:
    spec:
      autostart: true
      domainMemory: 4096
      domainVcpu: 2
      networkInterfaces:
      - bridge: br0
      restartPolicy: Always
      sshAuthorizedKeys:
      - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
      volume:
        image:
          sha256: 0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef
          sha512: ""
          url: https://images.example/node.qcow2
        poolName: default
        volumeSize: 40Gi
---
apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: LibvirtMachineTemplate
metadata:
  name: lab-workers
  namespace: default
spec:
  template:
    spec:
      autostart: true
      domainMemory: 4096
      domainVcpu: 2
      networkInterfaces:
      - bridge: br0
      restartPolicy: Always
      sshAuthorizedKeys:
      - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
      volume:
        image:
          sha256: 0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef
          sha512: ""
          url: https://images.example/node.qcow2
        poolName: default
        volumeSize: 40Gi
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
metadata:
  name: lab-control-plane
  namespace: default
spec:
  kubeadmConfigSpec:
    files:
    - content: |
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
      path: /root/prepare-node.sh
      permissions: "0700"
    - content: |
        #!/bin/sh -eu
        # Once kube-vip has added the endpoint's address, the kubelet could take it for the Node's own.
        address=$(ip -o route get {{ ds.meta_data.control_plane_endpoint_host }} | sed 's/.* src \([^ ]*\).*/\1/')
        echo "KUBELET_EXTRA_ARGS=--node-ip=$address" >/etc/default/kubelet
        # During kubeadm init, admin.conf has no rights until the endpoint answers, and that waits for kube-vip.
        kubeconfig=admin.conf
        [ ! -e /run/kubeadm/kubeadm.yaml ] || kubeconfig=super-admin.conf
        mkdir -p /etc/kubernetes/manifests
        sed "/hostPath/s/admin.conf/$kubeconfig/" /root/kube-vip.yaml >/etc/kubernetes/manifests/kube-vip.yaml
      path: /root/prepare-kube-vip.sh
      permissions: "0700"
    - content: |
        apiVersion: v1
        kind: Pod
        metadata: {name: kube-vip, namespace: kube-system}
        spec:
          hostNetwork: true
          priorityClassName: system-node-critical
          hostAliases:
            - {ip: 127.0.0.1, hostnames: [kubernetes]}
          containers:
            - name: kube-vip
              image: "ghcr.io/kube-vip/kube-vip:v1.0.4"
              args: [manager]
              env:
                - {name: address, value: "{{ ds.meta_data.control_plane_endpoint_host }}"}
                - {name: port, value: "{{ ds.meta_data.control_plane_endpoint_port }}"}
                - {name: cp_enable, value: "true"}
                - {name: vip_arp, value: "true"}
                - {name: vip_leaderelection, value: "true"}
                - {name: vip_nodename, valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}
              securityContext:
                capabilities: {add: [NET_ADMIN, NET_RAW]}
              volumeMounts:
                - {name: kubeconfig, mountPath: /etc/kubernetes/admin.conf, readOnly: true}
          volumes:
            - name: kubeconfig
              hostPath: {path: /etc/kubernetes/admin.conf, type: File}
      path: /root/kube-vip.yaml
    initConfiguration:
      nodeRegistration:
        kubeletExtraArgs:
        - name: provider-id
          value: '{{ ds.meta_data.provider_id }}'
    joinConfiguration:
      nodeRegistration:
        kubeletExtraArgs:
        - name: provider-id
          value: '{{ ds.meta_data.provider_id }}'
    postKubeadmCommands:
    - if grep -q super-admin /etc/kubernetes/manifests/kube-vip.yaml; then cp /root/kube-vip.yaml
      /etc/kubernetes/manifests/; fi
    preKubeadmCommands:
    - /root/prepare-node.sh
    - /root/prepare-kube-vip.sh
  machineTemplate:
    spec:
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: LibvirtMachineTemplate
        name: lab-control-plane
  replicas: 1
  version: v1.34.3
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  name: lab-workers
  namespace: default
spec:
  template:
    spec:
      files:
      - content: |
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
        path: /root/prepare-node.sh
        permissions: "0700"
      joinConfiguration:
        nodeRegistration:
          kubeletExtraArgs:
          - name: provider-id
            value: '{{ ds.meta_data.provider_id }}'
      preKubeadmCommands:
      - /root/prepare-node.sh
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  name: lab-workers
  namespace: default
spec:
  clusterName: lab
  replicas: 0
  selector: {}
  template:
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: lab-workers
      clusterName: lab
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: LibvirtMachineTemplate
        name: lab-workers
      version: v1.34.3
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineHealthCheck
metadata:
  name: lab-workers
  namespace: default
spec:
  checks:
    nodeStartupTimeoutSeconds: 1800
    unhealthyNodeConditions:
    - status: Unknown
      timeoutSeconds: 300
      type: Ready
  clusterName: lab
  selector:
    matchLabels:
      cluster.x-k8s.io/deployment-name: lab-workers
