apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/location: '{"machine":"unanswered","domainUUID":"e93b937e-641e-4b41-8dcb-d652d1ac3172","host":{"uri":"qemu+unix:///system?socket=${SOCKET:a}","uuid":"${UUID:a}"}}'
    machine.openshift.io/instance-state: Running
  creationTimestamp: "2026-12-30T10:52:19Z"
  finalizers:
  - machine.machine.openshift.io
  generation: 1
  labels:
    machine.openshift.io/cluster-api-cluster: lab-x7k2p
    machine.openshift.io/instance-type: 1cpu-16mib
  name: unanswered
  namespace: ${NAMESPACE}
  resourceVersion: "310"
  uid: e858da44-3fe0-4847-8508-4892ea3890e1
spec:
  lifecycleHooks: {}
  metadata: {}
  providerID: libvirt:///e93b937e-641e-4b41-8dcb-d652d1ac3172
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
  - address: unanswered
    type: Hostname
  - address: unanswered
    type: InternalDNS
  - address: unanswered.lab.test
    type: InternalDNS
  conditions:
  - lastTransitionTime: "2026-12-30T10:52:19Z"
    status: "True"
    type: Drainable
  - lastTransitionTime: "2026-12-30T10:52:19Z"
    status: "True"
    type: HostReachable
  - lastTransitionTime: "2026-12-30T10:52:19Z"
    status: "True"
    type: InstanceExists
  - lastTransitionTime: "2026-12-30T10:52:20Z"
    status: "True"
    type: InstanceRunning
  - lastTransitionTime: "2026-12-30T10:52:20Z"
    status: "True"
    type: InstanceUpToDate
  - lastTransitionTime: "2026-12-30T10:52:20Z"
    status: "True"
    type: MachineCreated
  - lastTransitionTime: "2026-12-30T10:52:19Z"
    status: "True"
    type: Terminable
  lastUpdated: "2026-12-30T10:52:20Z"
  phase: Provisioned
  providerStatus:
    apiVersion: libvirtproviderconfig.openshift.io/v1beta1
    conditions:
    - lastTransitionTime: "2026-12-30T10:52:20Z"
      status: "True"
      type: MachineCreated
    host:
      uri: qemu+unix:///system?socket=${SOCKET:a}
    instanceID: e93b937e-641e-4b41-8dcb-d652d1ac3172
    instanceState: Running
    kind: LibvirtMachineProviderStatus
    resources:
      domainUUID: e93b937e-641e-4b41-8dcb-d652d1ac3172
      machineUID: e858da44-3fe0-4847-8508-4892ea3890e1
      reservations:
      - ip: 192.168.126.52
        mac: 52:73:41:bc:42:d9
        name: unanswered
        network: lab
      volumes:
      - name: unanswered
        pool: lab
      - name: unanswered_console
        pool: lab
    warnings:
    - 'spec.providerSpec.value.domainMemory is in MiB, and looks like GiB: did you
      mean 16384?'
