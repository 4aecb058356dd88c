apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/adopt: b76a65c9-3ff3-4a4c-b5a4-32f994364167
    libvirtproviderconfig.openshift.io/location: '{"machine":"adopted","domainUUID":"b76a65c9-3ff3-4a4c-b5a4-32f994364167","host":{"uri":"qemu+unix:///system?socket=${SOCKET:lab}","uuid":"${UUID:lab}"}}'
    machine.openshift.io/instance-state: Running
  creationTimestamp: "2026-12-30T11:04:05Z"
  finalizers:
  - machine.machine.openshift.io
  generation: 2
  labels:
    machine.openshift.io/cluster-api-cluster: lab-x7k2p
    machine.openshift.io/instance-type: 1cpu-16mib
  name: adopted
  namespace: ${NAMESPACE}
  resourceVersion: "294"
  uid: 8d8207c8-8001-4d7c-9df4-50fc31fbf2a0
spec:
  lifecycleHooks: {}
  metadata: {}
  providerID: libvirt:///b76a65c9-3ff3-4a4c-b5a4-32f994364167
  providerSpec:
    value:
      apiVersion: libvirtproviderconfig.openshift.io/v1beta1
      domainMemory: 16
      domainVcpu: 1
      kind: LibvirtMachineProviderConfig
      networkInterfaceAddress: 192.168.126.0/24
      networkInterfaceName: lab
      uri: qemu+unix:///system?socket=${SOCKET:lab}
      volume:
        baseVolumeID: halt
        poolName: lab
status:
  addresses:
  - address: adopted
    type: Hostname
  - address: adopted
    type: InternalDNS
  - address: adopted.lab.test
    type: InternalDNS
  conditions:
  - lastTransitionTime: "2026-12-30T11:04:05Z"
    status: "True"
    type: Drainable
  - lastTransitionTime: "2026-12-30T11:04:06Z"
    status: "True"
    type: HostReachable
  - lastTransitionTime: "2026-12-30T11:04:06Z"
    status: "True"
    type: InstanceExists
  - lastTransitionTime: "2026-12-30T11:04:06Z"
    status: "True"
    type: InstanceRunning
  - lastTransitionTime: "2026-12-30T11:04:06Z"
    status: "True"
    type: InstanceUpToDate
  - lastTransitionTime: "2026-12-30T11:04:06Z"
    status: "True"
    type: MachineCreated
  - lastTransitionTime: "2026-12-30T11:04:05Z"
    status: "True"
    type: Terminable
  lastUpdated: "2026-12-30T11:04:06Z"
  phase: Provisioned
  providerStatus:
    apiVersion: libvirtproviderconfig.openshift.io/v1beta1
    conditions:
    - lastTransitionTime: "2026-12-30T11:04:06Z"
      status: "True"
      type: MachineCreated
    host:
      uri: qemu+unix:///system?socket=${SOCKET:lab}
    instanceID: b76a65c9-3ff3-4a4c-b5a4-32f994364167
    instanceState: Running
    kind: LibvirtMachineProviderStatus
    resources:
      domainUUID: b76a65c9-3ff3-4a4c-b5a4-32f994364167
      machineUID: 8d8207c8-8001-4d7c-9df4-50fc31fbf2a0
      reservations:
      - ip: 192.168.126.11
        mac: 52:54:00:12:34:0b
        name: adopted
        network: lab
      volumes:
      - name: adopted
        pool: lab
    warnings:
    - 'spec.providerSpec.value.domainMemory is in MiB, and looks like GiB: did you
      mean 16384?'
