apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: LibvirtMachine
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/location: '{"machine":"from-pool","domainUUID":"b5c6fa37-4ea7-478b-97fd-5566c8a77e6a","host":{"uri":"qemu+unix:///system?socket=${SOCKET:lab}","name":"lab","uuid":"${UUID:lab}"}}'
    libvirtproviderconfig.openshift.io/static-addresses: 192.0.2.81
  creationTimestamp: "2026-12-30T10:52:23Z"
  finalizers:
  - infrastructure.cluster.x-k8s.io/libvirt
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: claimed
    libvirtproviderconfig.openshift.io/host: lab
    node.kubernetes.io/instance-type: 1cpu-128mib
  name: from-pool
  namespace: ${NAMESPACE}
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: from-pool
    uid: 16bebe89-7b74-48e6-8fa1-9c3f17b4c944
  resourceVersion: "534"
  uid: b5c6fa37-4ea7-478b-97fd-5566c8a77e6a
spec:
  domainMemory: 128
  domainVcpu: 1
  networkInterfaces:
  - addressesFromPools:
    - group: ipam.cluster.x-k8s.io
      name: lan
      resource: InClusterIPPool
    bridge: br0
  providerID: libvirt:///b5c6fa37-4ea7-478b-97fd-5566c8a77e6a
  volume:
    baseVolumeID: halt
    poolName: lab
status:
  addressClaims:
  - from-pool-claim-0-0
  addresses:
  - address: 192.0.2.81
    type: InternalIP
  - address: from-pool
    type: Hostname
  - address: from-pool
    type: InternalDNS
  conditions:
  - lastTransitionTime: "2026-12-30T10:52:33Z"
    message: ""
    observedGeneration: 2
    reason: MachineCreated
    status: "True"
    type: MachineCreated
  - lastTransitionTime: "2026-12-30T10:52:23Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-30T10:52:33Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T10:52:33Z"
    message: ""
    observedGeneration: 2
    reason: HostReachable
    status: "True"
    type: HostReachable
  - lastTransitionTime: "2026-12-30T10:52:33Z"
    message: ""
    observedGeneration: 2
    reason: InstanceRunning
    status: "True"
    type: InstanceRunning
  - lastTransitionTime: "2026-12-30T10:52:33Z"
    message: ""
    observedGeneration: 2
    reason: InstanceUpToDate
    status: "True"
    type: InstanceUpToDate
  failureDomain: lab
  host:
    name: lab
    uri: qemu+unix:///system?socket=${SOCKET:lab}
  initialization:
    provisioned: true
  instanceState: Running
  resources:
    domainUUID: b5c6fa37-4ea7-478b-97fd-5566c8a77e6a
    machineUID: b5c6fa37-4ea7-478b-97fd-5566c8a77e6a
    staticAddresses:
    - device: br0
      from: addressesFromPools
      ip: 192.0.2.81
      mac: 52:8a:58:3a:ca:3b
    volumes:
    - name: from-pool
      pool: lab
    - name: from-pool_cloud-init
      pool: lab
    - name: from-pool_console
      pool: lab
