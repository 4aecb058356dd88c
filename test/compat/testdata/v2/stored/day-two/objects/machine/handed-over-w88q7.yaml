apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/location: '{"machine":"handed-over-w88q7","domainUUID":"9279ab78-0e25-4672-8483-745a79b5c7d4","host":{"uri":"qemu+unix:///system?socket=${SOCKET:a}","name":"a","uuid":"${UUID:a}"}}'
    machine.openshift.io/instance-state: Running
  creationTimestamp: "2026-12-30T10:51:57Z"
  finalizers:
  - machine.machine.openshift.io
  generateName: handed-over-
  generation: 2
  labels:
    libvirtproviderconfig.openshift.io/host: a
    machine.openshift.io/cluster-api-cluster: lab-x7k2p
    machine.openshift.io/cluster-api-machineset: handed-over
    machine.openshift.io/instance-type: 1cpu-16mib
  name: handed-over-w88q7
  namespace: ${NAMESPACE}
  ownerReferences:
  - apiVersion: machine.openshift.io/v1beta1
    blockOwnerDeletion: true
    controller: true
    kind: MachineSet
    name: handed-over
    uid: a7ac3296-ddd4-44e7-983a-577b98cbde9f
  resourceVersion: "433"
  uid: 9279ab78-0e25-4672-8483-745a79b5c7d4
spec:
  lifecycleHooks: {}
  metadata: {}
  providerID: libvirt:///9279ab78-0e25-4672-8483-745a79b5c7d4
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
  - address: handed-over-w88q7
    type: Hostname
  - address: handed-over-w88q7
    type: InternalDNS
  - address: handed-over-w88q7.lab.test
    type: InternalDNS
  conditions:
  - lastTransitionTime: "2026-12-30T10:51:57Z"
    status: "True"
    type: Drainable
  - lastTransitionTime: "2026-12-30T10:52:02Z"
    status: "True"
    type: HostReachable
  - lastTransitionTime: "2026-12-30T10:52:02Z"
    status: "True"
    type: InstanceExists
  - lastTransitionTime: "2026-12-30T10:52:02Z"
    status: "True"
    type: InstanceRunning
  - lastTransitionTime: "2026-12-30T10:52:02Z"
    status: "True"
    type: InstanceUpToDate
  - lastTransitionTime: "2026-12-30T10:52:02Z"
    status: "True"
    type: MachineCreated
  - lastTransitionTime: "2026-12-30T10:51:57Z"
    status: "True"
    type: Terminable
  lastUpdated: "2026-12-30T10:52:02Z"
  nodeRef:
    kind: Node
    name: handed-over-w88q7
    uid: 1f24a718-bb57-47fe-9b50-376159aa0bc0
  phase: Running
  providerStatus:
    apiVersion: libvirtproviderconfig.openshift.io/v1beta1
    conditions:
    - lastTransitionTime: "2026-12-30T10:52:02Z"
      status: "True"
      type: MachineCreated
    host:
      name: a
      uri: qemu+unix:///system?socket=${SOCKET:a}
    instanceID: 9279ab78-0e25-4672-8483-745a79b5c7d4
    instanceState: Running
    kind: LibvirtMachineProviderStatus
    resources:
      domainUUID: 9279ab78-0e25-4672-8483-745a79b5c7d4
      machineUID: 9279ab78-0e25-4672-8483-745a79b5c7d4
      reservations:
      - ip: 192.168.126.57
        mac: 52:fb:cf:05:ad:5a
        name: handed-over-w88q7
        network: lab
      volumes:
      - name: handed-over-w88q7
        pool: lab
      - name: handed-over-w88q7_console
        pool: lab
    warnings:
    - 'spec.providerSpec.value.domainMemory is in MiB, and looks like GiB: did you
      mean 16384?'
