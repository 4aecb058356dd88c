apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/location: '{"machine":"answered","domainUUID":"d94feec9-883d-4351-80cc-d287fd688980","host":{"uri":"qemu+unix:///system?socket=${SOCKET:a}","uuid":"${UUID:a}"}}'
    machine.openshift.io/instance-state: Running
  creationTimestamp: "2026-12-30T10:52:16Z"
  finalizers:
  - machine.machine.openshift.io
  generation: 1
  labels:
    machine.openshift.io/cluster-api-cluster: lab-x7k2p
    machine.openshift.io/instance-type: 1cpu-16mib
  name: answered
  namespace: ${NAMESPACE}
  resourceVersion: "303"
  uid: 35ad7ad8-f6f0-413f-a750-81b2b3461d27
spec:
  lifecycleHooks: {}
  metadata: {}
  providerID: libvirt:///d94feec9-883d-4351-80cc-d287fd688980
  providerSpec:
    value:
      apiVersion: libvirtproviderconfig.openshift.io/v1beta1
      domainMemory: 16
      domainVcpu: 1
      kind: LibvirtMachineProviderConfig
      networkInterfaceAddress: 192.168.126.0/24
      networkInterfaceName: lab
      uri: qemu+unix:///system?socket=${SOCKET:a}
      volume:
        baseVolumeID: halt
        poolName: lab
status:
  addresses:
  - address: answered
    type: Hostname
  - address: answered
    type: InternalDNS
  - address: answered.lab.test
    type: InternalDNS
  conditions:
  - lastTransitionTime: "2026-12-30T10:52:16Z"
    status: "True"
    type: Drainable
  - lastTransitionTime: "2026-12-30T10:52:16Z"
    status: "True"
    type: HostReachable
  - lastTransitionTime: "2026-12-30T10:52:16Z"
    status: "True"
    type: InstanceExists
  - lastTransitionTime: "2026-12-30T10:52:17Z"
    status: "True"
    type: InstanceRunning
  - lastTransitionTime: "2026-12-30T10:52:17Z"
    status: "True"
    type: InstanceUpToDate
  - lastTransitionTime: "2026-12-30T10:52:17Z"
    status: "True"
    type: MachineCreated
  - lastTransitionTime: "2026-12-30T10:52:16Z"
    status: "True"
    type: Terminable
  lastUpdated: "2026-12-30T10:52:17Z"
  phase: Provisioned
  providerStatus:
    apiVersion: libvirtproviderconfig.openshift.io/v1beta1
    conditions:
    - lastTransitionTime: "2026-12-30T10:52:17Z"
      status: "True"
      type: MachineCreated
    host:
      uri: qemu+unix:///system?socket=${SOCKET:a}
    instanceID: d94feec9-883d-4351-80cc-d287fd688980
    instanceState: Running
    kind: LibvirtMachineProviderStatus
    resources:
      domainUUID: d94feec9-883d-4351-80cc-d287fd688980
      machineUID: 35ad7ad8-f6f0-413f-a750-81b2b3461d27
      reservations:
      - ip: 192.168.126.53
        mac: 52:d9:eb:62:5d:ca
        name: answered
        network: lab
      volumes:
      - name: answered
        pool: lab
      - name: answered_console
        pool: lab
    warnings:
    - 'spec.providerSpec.value.domainMemory is in MiB, and looks like GiB: did you
      mean 16384?'
