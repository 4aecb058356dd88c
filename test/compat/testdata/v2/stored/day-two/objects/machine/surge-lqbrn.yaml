apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/location: '{"machine":"surge-lqbrn","domainUUID":"8bbaa76a-3187-4c6d-a3b7-1c0b8f1b7628","host":{"uri":"qemu+unix:///system?socket=${SOCKET:a}","name":"a","uuid":"${UUID:a}"}}'
    libvirtproviderconfig.openshift.io/replacing: Surge
    machine.openshift.io/instance-state: Running
  creationTimestamp: "2026-12-30T10:51:03Z"
  finalizers:
  - machine.machine.openshift.io
  generateName: surge-
  generation: 2
  labels:
    libvirtproviderconfig.openshift.io/host: a
    libvirtproviderconfig.openshift.io/outdated: "true"
    machine.openshift.io/cluster-api-cluster: lab-x7k2p
    machine.openshift.io/cluster-api-machineset: surge
    machine.openshift.io/instance-type: 1cpu-16mib
  name: surge-lqbrn
  namespace: ${NAMESPACE}
  ownerReferences:
  - apiVersion: machine.openshift.io/v1beta1
    blockOwnerDeletion: true
    controller: true
    kind: MachineSet
    name: surge
    uid: f87c8a55-5487-45d4-8791-97f242652838
  resourceVersion: "399"
  uid: 8bbaa76a-3187-4c6d-a3b7-1c0b8f1b7628
spec:
  lifecycleHooks: {}
  metadata: {}
  providerID: libvirt:///8bbaa76a-3187-4c6d-a3b7-1c0b8f1b7628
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
  - address: surge-lqbrn
    type: Hostname
  - address: surge-lqbrn
    type: InternalDNS
  - address: surge-lqbrn.lab.test
    type: InternalDNS
  conditions:
  - lastTransitionTime: "2026-12-30T10:51:04Z"
    status: "True"
    type: Drainable
  - lastTransitionTime: "2026-12-30T10:51:17Z"
    status: "True"
    type: HostReachable
  - lastTransitionTime: "2026-12-30T10:51:17Z"
    status: "True"
    type: InstanceExists
  - lastTransitionTime: "2026-12-30T10:51:17Z"
    status: "True"
    type: InstanceRunning
  - lastTransitionTime: "2026-12-30T10:51:17Z"
    status: "True"
    type: InstanceUpToDate
  - lastTransitionTime: "2026-12-30T10:51:17Z"
    status: "True"
    type: MachineCreated
  - lastTransitionTime: "2026-12-30T10:51:04Z"
    status: "True"
    type: Terminable
  lastUpdated: "2026-12-30T10:51:26Z"
  nodeRef:
    kind: Node
    name: surge-lqbrn
    uid: 44e9ac85-f8a5-4f72-b58b-45974b155cea
  phase: Running
  providerStatus:
    apiVersion: libvirtproviderconfig.openshift.io/v1beta1
    conditions:
    - lastTransitionTime: "2026-12-30T10:51:17Z"
      status: "True"
      type: MachineCreated
    host:
      name: a
      uri: qemu+unix:///system?socket=${SOCKET:a}
    instanceID: 8bbaa76a-3187-4c6d-a3b7-1c0b8f1b7628
    instanceState: Running
    kind: LibvirtMachineProviderStatus
    resources:
      domainUUID: 8bbaa76a-3187-4c6d-a3b7-1c0b8f1b7628
      machineUID: 8bbaa76a-3187-4c6d-a3b7-1c0b8f1b7628
      reservations:
      - ip: 192.168.126.51
        mac: 52:33:4a:0a:ff:b5
        name: surge-lqbrn
        network: lab
      volumes:
      - name: surge-lqbrn
        pool: lab
      - name: surge-lqbrn_console
        pool: lab
    warnings:
    - 'spec.providerSpec.value.domainMemory is in MiB, and looks like GiB: did you
      mean 16384?'
