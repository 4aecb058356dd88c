apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: LibvirtMachine
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-groupkind: LibvirtMachineTemplate.infrastructure.cluster.x-k8s.io
    cluster.x-k8s.io/cloned-from-name: workers
    libvirtproviderconfig.openshift.io/location: '{"machine":"workers-bwxdk-q2xc7","domainUUID":"f6ef27a4-2784-4a74-be24-34e5aeedf0df","host":{"uri":"qemu+unix:///system?socket=${SOCKET:draining}","name":"draining","uuid":"${UUID:draining}"}}'
  creationTimestamp: "2026-12-30T10:53:14Z"
  finalizers:
  - infrastructure.cluster.x-k8s.io/libvirt
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: given
    cluster.x-k8s.io/deployment-name: workers
    cluster.x-k8s.io/set-name: workers-bwxdk
    libvirtproviderconfig.openshift.io/host: draining
    machine-template-hash: 4165641079-bwxdk
    node.kubernetes.io/instance-type: 1cpu-128mib
  name: workers-bwxdk-q2xc7
  namespace: ${NAMESPACE}
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: workers-bwxdk-q2xc7
    uid: 2a6cf1bf-544f-4a4c-929d-3f324497a9ae
  resourceVersion: "712"
  uid: f6ef27a4-2784-4a74-be24-34e5aeedf0df
spec:
  domainMemory: 128
  domainVcpu: 1
  hostSelector:
    matchLabels:
      workers: "true"
  networkInterfaces:
  - network: lab
  providerID: libvirt:///f6ef27a4-2784-4a74-be24-34e5aeedf0df
  volume:
    baseVolumeID: halt
    poolName: lab
status:
  addresses:
  - address: workers-bwxdk-q2xc7
    type: Hostname
  - address: workers-bwxdk-q2xc7
    type: InternalDNS
  - address: workers-bwxdk-q2xc7.lab.test
    type: InternalDNS
  conditions:
  - lastTransitionTime: "2026-12-30T10:53:25Z"
    message: ""
    observedGeneration: 2
    reason: MachineCreated
    status: "True"
    type: MachineCreated
  - lastTransitionTime: "2026-12-30T10:53:14Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-30T10:53:25Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T10:53:25Z"
    message: ""
    observedGeneration: 2
    reason: HostReachable
    status: "True"
    type: HostReachable
  - lastTransitionTime: "2026-12-30T10:53:25Z"
    message: ""
    observedGeneration: 2
    reason: InstanceRunning
    status: "True"
    type: InstanceRunning
  - lastTransitionTime: "2026-12-30T10:53:25Z"
    message: ""
    observedGeneration: 2
    reason: InstanceUpToDate
    status: "True"
    type: InstanceUpToDate
  failureDomain: draining
  host:
    name: draining
    uri: qemu+unix:///system?socket=${SOCKET:draining}
  initialization:
    provisioned: true
  instanceState: Running
  resources:
    domainUUID: f6ef27a4-2784-4a74-be24-34e5aeedf0df
    machineUID: f6ef27a4-2784-4a74-be24-34e5aeedf0df
    volumes:
    - name: workers-bwxdk-q2xc7
      pool: lab
    - name: workers-bwxdk-q2xc7_cloud-init
      pool: lab
    - name: workers-bwxdk-q2xc7_console
      pool: lab
