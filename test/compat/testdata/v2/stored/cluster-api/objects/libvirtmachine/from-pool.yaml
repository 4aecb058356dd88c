apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: LibvirtMachine
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/location: '{"machine":"from-pool","domainUUID":"cd41521b-b2c9-4a8b-b494-02042dfd4687","host":{"uri":"qemu+unix:///system?socket=${SOCKET:lab}","name":"lab","uuid":"${UUID:lab}"}}'
    libvirtproviderconfig.openshift.io/static-addresses: 192.0.2.81
  creationTimestamp: "2026-12-30T11:04:30Z"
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
    uid: 04c16808-57e1-4847-b71f-49e99a5a2d5d
  resourceVersion: "539"
  uid: cd41521b-b2c9-4a8b-b494-02042dfd4687
spec:
  domainMemory: 128
  domainVcpu: 1
  networkInterfaces:
  - addressesFromPools:
    - group: ipam.cluster.x-k8s.io
      name: lan
      resource: InClusterIPPool
    bridge: br0
  providerID: libvirt:///cd41521b-b2c9-4a8b-b494-02042dfd4687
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
  - lastTransitionTime: "2026-12-30T11:04:44Z"
    message: ""
    observedGeneration: 2
    reason: MachineCreated
    status: "True"
    type: MachineCreated
  - lastTransitionTime: "2026-12-30T11:04:30Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-30T11:04:44Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T11:04:44Z"
    message: ""
    observedGeneration: 2
    reason: HostReachable
    status: "True"
    type: HostReachable
  - lastTransitionTime: "2026-12-30T11:04:44Z"
    message: ""
    observedGeneration: 2
    reason: InstanceRunning
    status: "True"
    type: InstanceRunning
  - lastTransitionTime: "2026-12-30T11:04:44Z"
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
    domainUUID: cd41521b-b2c9-4a8b-b494-02042dfd4687
    machineUID: cd41521b-b2c9-4a8b-b494-02042dfd4687
    staticAddresses:
    - device: br0
      from: addressesFromPools
      ip: 192.0.2.81
      mac: 52:92:e2:17:0e:1e
    volumes:
    - name: from-pool
      pool: lab
    - name: from-pool_cloud-init
      pool: lab
    - name: from-pool_console
      pool: lab
