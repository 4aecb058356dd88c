apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: LibvirtMachine
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/location: '{"machine":"copied","domainUUID":"03b32e8a-2000-4cf3-a84f-abf3a657f45c","host":{"uri":"qemu+unix:///system?socket=${SOCKET:lab}","name":"lab","uuid":"${UUID:lab}"}}'
  creationTimestamp: "2026-12-30T10:52:33Z"
  finalizers:
  - infrastructure.cluster.x-k8s.io/libvirt
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: given
    libvirtproviderconfig.openshift.io/host: lab
    node.kubernetes.io/instance-type: 1cpu-128mib
  name: copied
  namespace: ${NAMESPACE}
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: copied
    uid: 9c74007c-cda3-4b09-9316-94be7e2aa0d5
  resourceVersion: "578"
  uid: 03b32e8a-2000-4cf3-a84f-abf3a657f45c
spec:
  domainMemory: 128
  domainVcpu: 1
  networkInterfaces:
  - network: lab
  providerID: libvirt:///03b32e8a-2000-4cf3-a84f-abf3a657f45c
  volume:
    baseVolumeID: halt
    poolName: lab
status:
  addresses:
  - address: copied
    type: Hostname
  - address: copied
    type: InternalDNS
  - address: copied.lab.test
    type: InternalDNS
  conditions:
  - lastTransitionTime: "2026-12-30T10:52:44Z"
    message: ""
    observedGeneration: 2
    reason: MachineCreated
    status: "True"
    type: MachineCreated
  - lastTransitionTime: "2026-12-30T10:52:33Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-30T10:52:44Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T10:52:44Z"
    message: ""
    observedGeneration: 2
    reason: HostReachable
    status: "True"
    type: HostReachable
  - lastTransitionTime: "2026-12-30T10:52:44Z"
    message: ""
    observedGeneration: 2
    reason: InstanceRunning
    status: "True"
    type: InstanceRunning
  - lastTransitionTime: "2026-12-30T10:52:44Z"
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
    domainUUID: 03b32e8a-2000-4cf3-a84f-abf3a657f45c
    machineUID: 03b32e8a-2000-4cf3-a84f-abf3a657f45c
    volumes:
    - name: copied
      pool: lab
    - name: copied_cloud-init
      pool: lab
    - name: copied_console
      pool: lab
