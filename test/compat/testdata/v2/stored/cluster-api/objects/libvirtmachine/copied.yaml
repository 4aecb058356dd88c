apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: LibvirtMachine
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/location: '{"machine":"copied","domainUUID":"369d4372-da98-46f5-ba2f-22238df13cb4","host":{"uri":"qemu+unix:///system?socket=${SOCKET:lab}","name":"lab","uuid":"${UUID:lab}"}}'
  creationTimestamp: "2026-12-30T11:04:41Z"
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
    uid: 99eeeb64-2a5e-44c3-a57e-ca3e69802b6f
  resourceVersion: "558"
  uid: 369d4372-da98-46f5-ba2f-22238df13cb4
spec:
  domainMemory: 128
  domainVcpu: 1
  networkInterfaces:
  - network: lab
  providerID: libvirt:///369d4372-da98-46f5-ba2f-22238df13cb4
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
  - lastTransitionTime: "2026-12-30T11:04:50Z"
    message: ""
    observedGeneration: 2
    reason: MachineCreated
    status: "True"
    type: MachineCreated
  - lastTransitionTime: "2026-12-30T11:04:41Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-30T11:04:50Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T11:04:50Z"
    message: ""
    observedGeneration: 2
    reason: HostReachable
    status: "True"
    type: HostReachable
  - lastTransitionTime: "2026-12-30T11:04:50Z"
    message: ""
    observedGeneration: 2
    reason: InstanceRunning
    status: "True"
    type: InstanceRunning
  - lastTransitionTime: "2026-12-30T11:04:50Z"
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
    domainUUID: 369d4372-da98-46f5-ba2f-22238df13cb4
    machineUID: 369d4372-da98-46f5-ba2f-22238df13cb4
    volumes:
    - name: copied
      pool: lab
    - name: copied_cloud-init
      pool: lab
    - name: copied_console
      pool: lab
