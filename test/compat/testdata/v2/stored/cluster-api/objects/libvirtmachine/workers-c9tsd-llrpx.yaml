apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: LibvirtMachine
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-groupkind: LibvirtMachineTemplate.infrastructure.cluster.x-k8s.io
    cluster.x-k8s.io/cloned-from-name: workers
    libvirtproviderconfig.openshift.io/location: '{"machine":"workers-c9tsd-llrpx","domainUUID":"f8a19d94-55be-453f-b6c3-56fb20fa8f0a","host":{"uri":"qemu+unix:///system?socket=${SOCKET:draining}","name":"draining","uuid":"${UUID:draining}"}}'
  creationTimestamp: "2026-12-30T11:05:27Z"
  finalizers:
  - infrastructure.cluster.x-k8s.io/libvirt
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: given
    cluster.x-k8s.io/deployment-name: workers
    cluster.x-k8s.io/set-name: workers-c9tsd
    libvirtproviderconfig.openshift.io/host: draining
    machine-template-hash: 4165641079-c9tsd
    node.kubernetes.io/instance-type: 1cpu-128mib
  name: workers-c9tsd-llrpx
  namespace: ${NAMESPACE}
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: workers-c9tsd-llrpx
    uid: 6d75f292-0b43-4fdd-9d88-b68696d9f086
  resourceVersion: "689"
  uid: f8a19d94-55be-453f-b6c3-56fb20fa8f0a
spec:
  domainMemory: 128
  domainVcpu: 1
  hostSelector:
    matchLabels:
      workers: "true"
  networkInterfaces:
  - network: lab
  providerID: libvirt:///f8a19d94-55be-453f-b6c3-56fb20fa8f0a
  volume:
    baseVolumeID: halt
    poolName: lab
status:
  addresses:
  - address: workers-c9tsd-llrpx
    type: Hostname
  - address: workers-c9tsd-llrpx
    type: InternalDNS
  - address: workers-c9tsd-llrpx.lab.test
    type: InternalDNS
  conditions:
  - lastTransitionTime: "2026-12-30T11:05:33Z"
    message: ""
    observedGeneration: 2
    reason: MachineCreated
    status: "True"
    type: MachineCreated
  - lastTransitionTime: "2026-12-30T11:05:27Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-30T11:05:33Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T11:05:33Z"
    message: ""
    observedGeneration: 2
    reason: HostReachable
    status: "True"
    type: HostReachable
  - lastTransitionTime: "2026-12-30T11:05:33Z"
    message: ""
    observedGeneration: 2
    reason: InstanceRunning
    status: "True"
    type: InstanceRunning
  - lastTransitionTime: "2026-12-30T11:05:33Z"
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
    domainUUID: f8a19d94-55be-453f-b6c3-56fb20fa8f0a
    machineUID: f8a19d94-55be-453f-b6c3-56fb20fa8f0a
    volumes:
    - name: workers-c9tsd-llrpx
      pool: lab
    - name: workers-c9tsd-llrpx_cloud-init
      pool: lab
    - name: workers-c9tsd-llrpx_console
      pool: lab
