apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: LibvirtMachine
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-groupkind: LibvirtMachineTemplate.infrastructure.cluster.x-k8s.io
    cluster.x-k8s.io/cloned-from-name: workers
    libvirtproviderconfig.openshift.io/location: '{"machine":"workers-6bjfv-g9d7j","domainUUID":"56c6da67-0ebc-43f4-aaf4-30e22a96e24e","host":{"uri":"qemu+unix:///system?socket=${SOCKET:lab}","name":"lab","uuid":"${UUID:lab}"}}'
  creationTimestamp: "2026-12-30T10:53:34Z"
  finalizers:
  - infrastructure.cluster.x-k8s.io/libvirt
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: given
    cluster.x-k8s.io/deployment-name: workers
    cluster.x-k8s.io/set-name: workers-6bjfv
    libvirtproviderconfig.openshift.io/host: lab
    machine-template-hash: 4165641079-6bjfv
    node.kubernetes.io/instance-type: 1cpu-128mib
  name: workers-6bjfv-g9d7j
  namespace: ${NAMESPACE}
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: workers-6bjfv-g9d7j
    uid: c5dfbacb-5296-408c-810f-ea583f04fc61
  resourceVersion: "787"
  uid: 56c6da67-0ebc-43f4-aaf4-30e22a96e24e
spec:
  domainMemory: 128
  domainVcpu: 1
  hostSelector:
    matchLabels:
      workers: "true"
  networkInterfaces:
  - network: lab
  providerID: libvirt:///56c6da67-0ebc-43f4-aaf4-30e22a96e24e
  volume:
    baseVolumeID: halt
    poolName: lab
status:
  addresses:
  - address: workers-6bjfv-g9d7j
    type: Hostname
  - address: workers-6bjfv-g9d7j
    type: InternalDNS
  - address: workers-6bjfv-g9d7j.lab.test
    type: InternalDNS
  conditions:
  - lastTransitionTime: "2026-12-30T10:53:38Z"
    message: ""
    observedGeneration: 2
    reason: MachineCreated
    status: "True"
    type: MachineCreated
  - lastTransitionTime: "2026-12-30T10:53:34Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-30T10:53:38Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T10:53:38Z"
    message: ""
    observedGeneration: 2
    reason: HostReachable
    status: "True"
    type: HostReachable
  - lastTransitionTime: "2026-12-30T10:53:38Z"
    message: ""
    observedGeneration: 2
    reason: InstanceRunning
    status: "True"
    type: InstanceRunning
  - lastTransitionTime: "2026-12-30T10:53:38Z"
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
    domainUUID: 56c6da67-0ebc-43f4-aaf4-30e22a96e24e
    machineUID: 56c6da67-0ebc-43f4-aaf4-30e22a96e24e
    volumes:
    - name: workers-6bjfv-g9d7j
      pool: lab
    - name: workers-6bjfv-g9d7j_cloud-init
      pool: lab
    - name: workers-6bjfv-g9d7j_console
      pool: lab
