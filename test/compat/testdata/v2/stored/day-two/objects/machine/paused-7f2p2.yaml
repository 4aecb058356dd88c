apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/location: '{"machine":"paused-7f2p2","domainUUID":"17ca86d2-56d9-48fb-9b1c-b77b8b6586fd","host":{"uri":"qemu+unix:///system?socket=${SOCKET:a}","name":"a","uuid":"${UUID:a}"}}'
    machine.openshift.io/instance-state: Running
  creationTimestamp: "2026-12-30T10:51:06Z"
  finalizers:
  - machine.machine.openshift.io
  generateName: paused-
  generation: 2
  labels:
    libvirtproviderconfig.openshift.io/host: a
    libvirtproviderconfig.openshift.io/outdated: "true"
    machine.openshift.io/cluster-api-cluster: lab-x7k2p
    machine.openshift.io/cluster-api-machineset: paused
    machine.openshift.io/instance-type: 1cpu-16mib
  name: paused-7f2p2
  namespace: ${NAMESPACE}
  ownerReferences:
  - apiVersion: machine.openshift.io/v1beta1
    blockOwnerDeletion: true
    controller: true
    kind: MachineSet
    name: paused
    uid: d1876f7f-3389-4e16-a6bd-7da15624f44c
  resourceVersion: "469"
  uid: 17ca86d2-56d9-48fb-9b1c-b77b8b6586fd
spec:
  lifecycleHooks: {}
  metadata: {}
  providerID: libvirt:///17ca86d2-56d9-48fb-9b1c-b77b8b6586fd
  providerSpec:
    value:
      apiVersion: libvirtproviderconfig.openshift.io/v1beta1
      domainMemory: 16
      domainVcpu: 1
      hostSelector:
        matchLabels:
          a: "true"
      kind: LibvirtMachineProviderConfig
      networkInterfaceAddress: 192.168.126.0/24
      networkInterfaceName: lab
      volume:
        baseVolumeID: halt
        poolName: lab
status:
  addresses:
  - address: paused-7f2p2
    type: Hostname
  - address: paused-7f2p2
    type: InternalDNS
  - address: paused-7f2p2.lab.test
    type: InternalDNS
  conditions:
  - lastTransitionTime: "2026-12-30T10:51:06Z"
    status: "True"
    type: Drainable
  - lastTransitionTime: "2026-12-30T10:51:20Z"
    status: "True"
    type: HostReachable
  - lastTransitionTime: "2026-12-30T10:51:20Z"
    status: "True"
    type: InstanceExists
  - lastTransitionTime: "2026-12-30T10:51:20Z"
    status: "True"
    type: InstanceRunning
  - lastTransitionTime: "2026-12-30T10:51:20Z"
    status: "True"
    type: InstanceUpToDate
  - lastTransitionTime: "2026-12-30T10:51:20Z"
    status: "True"
    type: MachineCreated
  - lastTransitionTime: "2026-12-30T10:51:06Z"
    status: "True"
    type: Terminable
  lastUpdated: "2026-12-30T10:51:25Z"
  nodeRef:
    kind: Node
    name: paused-7f2p2
    uid: 67f73932-a6d8-415b-b8e3-07838802fb31
  phase: Running
  providerStatus:
    apiVersion: libvirtproviderconfig.openshift.io/v1beta1
    conditions:
    - lastTransitionTime: "2026-12-30T10:51:20Z"
      status: "True"
      type: MachineCreated
    host:
      name: a
      uri: qemu+unix:///system?socket=${SOCKET:a}
    instanceID: 17ca86d2-56d9-48fb-9b1c-b77b8b6586fd
    instanceState: Running
    kind: LibvirtMachineProviderStatus
    resources:
      domainUUID: 17ca86d2-56d9-48fb-9b1c-b77b8b6586fd
      machineUID: 17ca86d2-56d9-48fb-9b1c-b77b8b6586fd
      reservations:
      - ip: 192.168.126.55
        mac: 52:17:c7:a3:ad:5c
        name: paused-7f2p2
        network: lab
      volumes:
      - name: paused-7f2p2
        pool: lab
      - name: paused-7f2p2_console
        pool: lab
    warnings:
    - 'spec.providerSpec.value.domainMemory is in MiB, and looks like GiB: did you
      mean 16384?'
