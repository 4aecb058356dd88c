apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: LibvirtMachine
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-groupkind: LibvirtMachineTemplate.infrastructure.cluster.x-k8s.io
    cluster.x-k8s.io/cloned-from-name: workers
    libvirtproviderconfig.openshift.io/location: '{"machine":"workers-l2cn4-nplz6","domainUUID":"5503946d-653a-49e9-bd07-01abdb15e260","host":{"uri":"qemu+unix:///system?socket=${SOCKET:lab}","name":"lab","uuid":"${UUID:lab}"}}'
  creationTimestamp: "2026-12-30T11:05:42Z"
  finalizers:
  - infrastructure.cluster.x-k8s.io/libvirt
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: given
    cluster.x-k8s.io/deployment-name: workers
    cluster.x-k8s.io/set-name: workers-l2cn4
    libvirtproviderconfig.openshift.io/host: lab
    machine-template-hash: 4165641079-l2cn4
    node.kubernetes.io/instance-type: 1cpu-128mib
  name: workers-l2cn4-nplz6
  namespace: ${NAMESPACE}
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: workers-l2cn4-nplz6
    uid: 0d625714-ea68-44e5-ae42-e10ec56c245f
  resourceVersion: "765"
  uid: 5503946d-653a-49e9-bd07-01abdb15e260
spec:
  domainMemory: 128
  domainVcpu: 1
  hostSelector:
    matchLabels:
      workers: "true"
  networkInterfaces:
  - network: lab
  providerID: libvirt:///5503946d-653a-49e9-bd07-01abdb15e260
  volume:
    baseVolumeID: halt
    poolName: lab
status:
  addresses:
  - address: workers-l2cn4-nplz6
    type: Hostname
  - address: workers-l2cn4-nplz6
    type: InternalDNS
  - address: workers-l2cn4-nplz6.lab.test
    type: InternalDNS
  conditions:
  - lastTransitionTime: "2026-12-30T11:05:47Z"
    message: ""
    observedGeneration: 2
    reason: MachineCreated
    status: "True"
    type: MachineCreated
  - lastTransitionTime: "2026-12-30T11:05:43Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-30T11:05:47Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T11:05:47Z"
    message: ""
    observedGeneration: 2
    reason: HostReachable
    status: "True"
    type: HostReachable
  - lastTransitionTime: "2026-12-30T11:05:47Z"
    message: ""
    observedGeneration: 2
    reason: InstanceRunning
    status: "True"
    type: InstanceRunning
  - lastTransitionTime: "2026-12-30T11:05:47Z"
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
    domainUUID: 5503946d-653a-49e9-bd07-01abdb15e260
    machineUID: 5503946d-653a-49e9-bd07-01abdb15e260
    volumes:
    - name: workers-l2cn4-nplz6
      pool: lab
    - name: workers-l2cn4-nplz6_cloud-init
      pool: lab
    - name: workers-l2cn4-nplz6_console
      pool: lab
