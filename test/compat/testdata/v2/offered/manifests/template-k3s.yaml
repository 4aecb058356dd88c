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
    kind: KThreesControlPlane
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
kind: KThreesControlPlane
metadata:
  name: lab-control-plane
  namespace: default
spec:
  kthreesConfigSpec:
    agentConfig:
      kubeletArgs:
      - provider-id={{ ds.meta_data.provider_id }}
    files:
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
              hostPath: {path: /etc/rancher/k3s/k3s.yaml, type: File}
      path: /var/lib/rancher/k3s/agent/pod-manifests/kube-vip.yaml
    serverConfig:
      cloudProviderName: ""
      disableCloudController: true
  machineTemplate:
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: LibvirtMachineTemplate
      name: lab-control-plane
  replicas: 1
  version: v1.34.3+k3s1
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KThreesConfigTemplate
metadata:
  name: lab-workers
  namespace: default
spec:
  template:
    spec:
      agentConfig:
        kubeletArgs:
        - provider-id={{ ds.meta_data.provider_id }}
      serverConfig:
        cloudProviderName: ""
        disableCloudController: true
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
          kind: KThreesConfigTemplate
          name: lab-workers
      clusterName: lab
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: LibvirtMachineTemplate
        name: lab-workers
      version: v1.34.3+k3s1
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
