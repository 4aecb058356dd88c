apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/adopt: bb4f909b-c0c7-4040-b9e6-38cb9fb756d3
    libvirtproviderconfig.openshift.io/location: '{"machine":"adopted","domainUUID":"bb4f909b-c0c7-4040-b9e6-38cb9fb756d3","host":{"uri":"qemu+unix:///system?socket=${SOCKET:lab}","uuid":"${UUID:lab}"}}'
    machine.openshift.io/instance-state: Running
  creationTimestamp: "2026-12-30T10:51:11Z"
  finalizers:
  - machine.machine.openshift.io
  generation: 2
  labels:
    machine.openshift.io/cluster-api-cluster: lab-x7k2p
    machine.openshift.io/instance-type: 1cpu-16mib
  name: adopted
  namespace: ${NAMESPACE}
  resourceVersion: "302"
  uid: 90231b69-8f53-4987-bc07-b4111ebf7480
spec:
  lifecycleHooks: {}
  metadata: {}
  providerID: libvirt:///bb4f909b-c0c7-4040-b9e6-38cb9fb756d3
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
  - lastTransitionTime: "2026-12-30T10:51:11Z"
    status: "True"
    type: Drainable
  - lastTransitionTime: "2026-12-30T10:51:12Z"
    status: "True"
    type: HostReachable
  - lastTransitionTime: "2026-12-30T10:51:12Z"
    status: "True"
    type: InstanceExists
  - lastTransitionTime: "2026-12-30T10:51:12Z"
    status: "True"
    type: InstanceRunning
  - lastTransitionTime: "2026-12-30T10:51:12Z"
    status: "True"
    type: InstanceUpToDate
  - lastTransitionTime: "2026-12-30T10:51:12Z"
    status: "True"
    type: MachineCreated
  - lastTransitionTime: "2026-12-30T10:51:11Z"
    status: "True"
    type: Terminable
  lastUpdated: "2026-12-30T10:51:12Z"
  phase: Provisioned
  providerStatus:
    apiVersion: libvirtproviderconfig.openshift.io/v1beta1
    conditions:
    - lastTransitionTime: "2026-12-30T10:51:12Z"
      status: "True"
      type: MachineCreated
    host:
      uri: qemu+unix:///system?socket=${SOCKET:lab}
    instanceID: bb4f909b-c0c7-4040-b9e6-38cb9fb756d3
    instanceState: Running
    kind: LibvirtMachineProviderStatus
    resources:
      domainUUID: bb4f909b-c0c7-4040-b9e6-38cb9fb756d3
      machineUID: 90231b69-8f53-4987-bc07-b4111ebf7480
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
