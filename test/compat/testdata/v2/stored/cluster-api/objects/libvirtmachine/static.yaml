apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: LibvirtMachine
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/location: '{"machine":"static","domainUUID":"5821bb54-0c51-4520-b2e1-4c223a4b62b7","host":{"uri":"qemu+unix:///system?socket=${SOCKET:lab}","name":"lab","uuid":"${UUID:lab}"}}'
    libvirtproviderconfig.openshift.io/static-addresses: 192.0.2.100
  creationTimestamp: "2026-12-30T11:04:15Z"
  finalizers:
  - infrastructure.cluster.x-k8s.io/libvirt
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: reserved
    libvirtproviderconfig.openshift.io/host: lab
    node.kubernetes.io/instance-type: 1cpu-128mib
  name: static
  namespace: ${NAMESPACE}
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: static
    uid: 60aaef7e-2a33-419d-98b0-25bb847b6914
  resourceVersion: "430"
  uid: 5821bb54-0c51-4520-b2e1-4c223a4b62b7
spec:
  domainMemory: 128
  domainVcpu: 1
  networkInterfaces:
  - addressRanges:
    - 192.0.2.100-192.0.2.109/24
    bridge: br0
  providerID: libvirt:///5821bb54-0c51-4520-b2e1-4c223a4b62b7
  volume:
    baseVolumeID: halt
    poolName: lab
status:
  addresses:
  - address: 192.0.2.100
    type: InternalIP
  - address: static
    type: Hostname
  - address: static
    type: InternalDNS
  conditions:
  - lastTransitionTime: "2026-12-30T11:04:24Z"
    message: ""
    observedGeneration: 2
    reason: MachineCreated
    status: "True"
    type: MachineCreated
  - lastTransitionTime: "2026-12-30T11:04:15Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-30T11:04:24Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T11:04:24Z"
    message: ""
    observedGeneration: 2
    reason: HostReachable
    status: "True"
    type: HostReachable
  - lastTransitionTime: "2026-12-30T11:04:24Z"
    message: ""
    observedGeneration: 2
    reason: InstanceRunning
    status: "True"
    type: InstanceRunning
  - lastTransitionTime: "2026-12-30T11:04:24Z"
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
    domainUUID: 5821bb54-0c51-4520-b2e1-4c223a4b62b7
    machineUID: 5821bb54-0c51-4520-b2e1-4c223a4b62b7
    staticAddresses:
    - device: br0
      from: addressRanges
      ip: 192.0.2.100
      mac: 52:2a:a1:80:7a:a0
    volumes:
    - name: static
      pool: lab
    - name: static_cloud-init
      pool: lab
    - name: static_console
      pool: lab
