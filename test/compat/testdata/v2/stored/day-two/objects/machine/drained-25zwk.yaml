apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/location: '{"machine":"drained-25zwk","domainUUID":"0dca9192-6fd1-4692-99b8-af04de2252e3","host":{"uri":"qemu+unix:///system?socket=${SOCKET:draining}","name":"draining","uuid":"${UUID:draining}"}}'
    libvirtproviderconfig.openshift.io/replacing: Surge
    machine.openshift.io/instance-state: Running
  creationTimestamp: "2026-12-30T10:51:06Z"
  finalizers:
  - machine.machine.openshift.io
  generateName: drained-
  generation: 2
  labels:
    libvirtproviderconfig.openshift.io/host: draining
    machine.openshift.io/cluster-api-cluster: lab-x7k2p
    machine.openshift.io/cluster-api-machineset: drained
    machine.openshift.io/instance-type: 1cpu-16mib
  name: drained-25zwk
  namespace: ${NAMESPACE}
  ownerReferences:
  - apiVersion: machine.openshift.io/v1beta1
    blockOwnerDeletion: true
    controller: true
    kind: MachineSet
    name: drained
    uid: ced976c7-057e-48f8-8cc3-d12e9d178d86
  resourceVersion: "476"
  uid: 0dca9192-6fd1-4692-99b8-af04de2252e3
spec:
  lifecycleHooks: {}
  metadata: {}
  providerID: libvirt:///0dca9192-6fd1-4692-99b8-af04de2252e3
  providerSpec:
    value:
      apiVersion: libvirtproviderconfig.openshift.io/v1beta1
      domainMemory: 16
      domainVcpu: 1
      hostSelector:
        matchLabels:
          draining: "true"
      kind: LibvirtMachineProviderConfig
      networkInterfaceAddress: 192.168.126.0/24
      networkInterfaceName: lab
      volume:
        baseVolumeID: halt
        poolName: lab
status:
  addresses:
  - address: drained-25zwk
    type: Hostname
  - address: drained-25zwk
    type: InternalDNS
  - address: drained-25zwk.lab.test
    type: InternalDNS
  conditions:
  - lastTransitionTime: "2026-12-30T10:51:06Z"
    status: "True"
    type: Drainable
  - lastTransitionTime: "2026-12-30T10:51:10Z"
    status: "True"
    type: HostReachable
  - lastTransitionTime: "2026-12-30T10:51:10Z"
    status: "True"
    type: InstanceExists
  - lastTransitionTime: "2026-12-30T10:51:10Z"
    status: "True"
    type: InstanceRunning
  - lastTransitionTime: "2026-12-30T10:51:10Z"
    status: "True"
    type: InstanceUpToDate
  - lastTransitionTime: "2026-12-30T10:51:10Z"
    status: "True"
    type: MachineCreated
  - lastTransitionTime: "2026-12-30T10:51:06Z"
    status: "True"
    type: Terminable
  lastUpdated: "2026-12-30T10:51:23Z"
  nodeRef:
    kind: Node
    name: drained-25zwk
    uid: bb50eb7f-9b74-454f-b9fd-807ca4a0b34a
  phase: Running
  providerStatus:
    apiVersion: libvirtproviderconfig.openshift.io/v1beta1
    conditions:
    - lastTransitionTime: "2026-12-30T10:51:10Z"
      status: "True"
      type: MachineCreated
    host:
      name: draining
      uri: qemu+unix:///system?socket=${SOCKET:draining}
    instanceID: 0dca9192-6fd1-4692-99b8-af04de2252e3
    instanceState: Running
    kind: LibvirtMachineProviderStatus
    resources:
      domainUUID: 0dca9192-6fd1-4692-99b8-af04de2252e3
      machineUID: 0dca9192-6fd1-4692-99b8-af04de2252e3
      reservations:
      - ip: 192.168.126.53
        mac: 52:7c:4b:89:d6:0d
        name: drained-25zwk
        network: lab
      volumes:
      - name: drained-25zwk
        pool: lab
      - name: drained-25zwk_console
        pool: lab
    warnings:
    - 'spec.providerSpec.value.domainMemory is in MiB, and looks like GiB: did you
      mean 16384?'
