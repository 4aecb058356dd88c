apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/location: '{"machine":"surge-49qm6","domainUUID":"6eb4b273-56bb-45b3-9576-a7f059a589f8","host":{"uri":"qemu+unix:///system?socket=${SOCKET:a}","name":"a","uuid":"${UUID:a}"}}'
    libvirtproviderconfig.openshift.io/restarted-at: "2026-12-30T10:51:48.330274212Z"
    libvirtproviderconfig.openshift.io/surge-for: surge
    machine.openshift.io/instance-state: Running
  creationTimestamp: "2026-12-30T10:51:50Z"
  finalizers:
  - machine.machine.openshift.io
  generateName: surge-
  generation: 2
  labels:
    libvirtproviderconfig.openshift.io/host: a
    libvirtproviderconfig.openshift.io/surge-for: f87c8a55-5487-45d4-8791-97f242652838
    machine.openshift.io/cluster-api-cluster: lab-x7k2p
    machine.openshift.io/instance-type: 1cpu-16mib
  name: surge-49qm6
  namespace: ${NAMESPACE}
  ownerReferences:
  - apiVersion: machine.openshift.io/v1beta1
    controller: true
    kind: Machine
    name: surge-lqbrn
    uid: 8bbaa76a-3187-4c6d-a3b7-1c0b8f1b7628
  resourceVersion: "411"
  uid: 6eb4b273-56bb-45b3-9576-a7f059a589f8
spec:
  lifecycleHooks: {}
  metadata: {}
  providerID: libvirt:///6eb4b273-56bb-45b3-9576-a7f059a589f8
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
  - address: surge-49qm6
    type: Hostname
  - address: surge-49qm6
    type: InternalDNS
  - address: surge-49qm6.lab.test
    type: InternalDNS
  conditions:
  - lastTransitionTime: "2026-12-30T10:51:50Z"
    status: "True"
    type: Drainable
  - lastTransitionTime: "2026-12-30T10:51:56Z"
    status: "True"
    type: HostReachable
  - lastTransitionTime: "2026-12-30T10:51:56Z"
    status: "True"
    type: InstanceExists
  - lastTransitionTime: "2026-12-30T10:51:56Z"
    status: "True"
    type: InstanceRunning
  - lastTransitionTime: "2026-12-30T10:51:56Z"
    status: "True"
    type: InstanceUpToDate
  - lastTransitionTime: "2026-12-30T10:51:56Z"
    status: "True"
    type: MachineCreated
  - lastTransitionTime: "2026-12-30T10:51:50Z"
    status: "True"
    type: Terminable
  lastUpdated: "2026-12-30T10:51:56Z"
  phase: Provisioned
  providerStatus:
    apiVersion: libvirtproviderconfig.openshift.io/v1beta1
    conditions:
    - lastTransitionTime: "2026-12-30T10:51:56Z"
      status: "True"
      type: MachineCreated
    host:
      name: a
      uri: qemu+unix:///system?socket=${SOCKET:a}
    instanceID: 6eb4b273-56bb-45b3-9576-a7f059a589f8
    instanceState: Running
    kind: LibvirtMachineProviderStatus
    resources:
      domainUUID: 6eb4b273-56bb-45b3-9576-a7f059a589f8
      machineUID: 6eb4b273-56bb-45b3-9576-a7f059a589f8
      reservations:
      - ip: 192.168.126.56
        mac: 52:42:38:cc:19:2a
        name: surge-49qm6
        network: lab
      volumes:
      - name: surge-49qm6
        pool: lab
      - name: surge-49qm6_console
        pool: lab
    warnings:
    - 'spec.providerSpec.value.domainMemory is in MiB, and looks like GiB: did you
      mean 16384?'
