apiVersion: cluster.x-k8s.io/v1beta2
kind: ClusterClass
metadata:
  name: libvirt
  namespace: default
spec:
  controlPlane:
    machineInfrastructure:
      templateRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
        kind: LibvirtMachineTemplate
        name: libvirt
    templateRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      kind: KubeadmControlPlaneTemplate
      name: libvirt
  infrastructure:
    templateRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: LibvirtClusterTemplate
      name: libvirt
  patches:
  - definitions:
    - jsonPatches:
      - op: add
        path: /spec/template/spec/hostSelector
        valueFrom:
          variable: hostSelector
      - op: add
        path: /spec/template/spec/controlPlaneAddress
        valueFrom:
          variable: controlPlaneAddress
      selector:
        apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
        kind: LibvirtClusterTemplate
        matchResources:
          infrastructureCluster: true
    - jsonPatches:
      - op: add
        path: /spec/template/spec/volume
        valueFrom:
          variable: volume
      - op: add
        path: /spec/template/spec/domainMemory
        valueFrom:
          variable: domainMemory
      - op: add
        path: /spec/template/spec/domainVcpu
        valueFrom:
          variable: domainVcpu
      - op: add
        path: /spec/template/spec/networkInterfaces
        valueFrom:
          variable: networkInterfaces
      - op: add
        path: /spec/template/spec/disks
        valueFrom:
          variable: disks
      - op: add
        path: /spec/template/spec/sshAuthorizedKeys
        valueFrom:
          variable: sshAuthorizedKeys
      selector:
        apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
        kind: LibvirtMachineTemplate
        matchResources:
          controlPlane: true
          machineDeploymentClass:
            names:
            - workers
    name: fields
  variables:
  - name: volume
    required: true
    schema:
      openAPIV3Schema:
        type: object
        x-kubernetes-preserve-unknown-fields: true
  - name: domainMemory
    required: false
    schema:
      openAPIV3Schema:
        default: 4096
        type: integer
  - name: domainVcpu
    required: false
    schema:
      openAPIV3Schema:
        default: 2
        type: integer
  - name: networkInterfaces
    required: false
    schema:
      openAPIV3Schema:
        default:
        - addresses:
          - 0.0.0.0/0
          network: default
        items:
          type: object
          x-kubernetes-preserve-unknown-fields: true
        type: array
  - name: disks
    required: false
    schema:
      openAPIV3Schema:
        default: []
        items:
          type: object
          x-kubernetes-preserve-unknown-fields: true
        type: array
  - name: sshAuthorizedKeys
    required: false
    schema:
      openAPIV3Schema:
        default: []
        items:
          type: string
        type: array
  - name: hostSelector
    required: false
    schema:
      openAPIV3Schema:
        default: {}
        type: object
        x-kubernetes-preserve-unknown-fields: true
  - name: controlPlaneAddress
    required: false
    schema:
      openAPIV3Schema:
        default:
          network: default
        type: object
        x-kubernetes-preserve-unknown-fields: true
  workers:
    machineDeployments:
    - bootstrap:
        templateRef:
          apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
          kind: KubeadmConfigTemplate
          name: libvirt
      class: workers
      healthCheck:
        checks:
          nodeStartupTimeoutSeconds: 1800
          unhealthyNodeConditions:
          - status: Unknown
            timeoutSeconds: 300
            type: Ready
      infrastructure:
        templateRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
          kind: LibvirtMachineTemplate
          name: libvirt
---
apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: LibvirtClusterTemplate
metadata:
  name: libvirt
  namespace: default
spec:
  template:
    spec: {}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: LibvirtMachineTemplate
metadata:
  name: libvirt
  namespace: default
spec:
  template:
    spec:
      autostart: true
      domainMemory: 4096
      domainVcpu: 2
      restartPolicy: Always
      volume:
        baseVolumeID: replaced-by-the-variable-volume
        poolName: default
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlaneTemplate
metadata:
  name: libvirt
  namespace: default
spec:
  template:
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
        - if grep -q super-admin /etc/kubernetes/manifests/kube-vip.yaml; then cp
          /root/kube-vip.yaml /etc/kubernetes/manifests/; fi
        preKubeadmCommands:
        - /root/prepare-node.sh
        - /root/prepare-kube-vip.sh
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  name: libvirt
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
  topology:
    classRef:
      name: libvirt
    controlPlane:
      replicas: 1
      variables:
        overrides:
        - name: domainMemory
          value: 4096
        - name: domainVcpu
          value: 2
    variables:
    - name: domainMemory
      value: 4096
    - name: domainVcpu
      value: 2
    - name: sshAuthorizedKeys
      value:
      - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
    - name: volume
      value:
        image:
          sha256: 0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef
          sha512: ""
          url: https://images.example/node.qcow2
        poolName: default
        volumeSize: 40Gi
    - name: networkInterfaces
      value:
      - bridge: br0
    - name: controlPlaneAddress
      value:
        addressRange: 192.0.2.10-192.0.2.19/24
    version: v1.34.3
    workers:
      machineDeployments:
      - class: workers
        name: workers
        replicas: 0
