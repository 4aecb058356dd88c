apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/location: '{"machine":"drained-vmntq","domainUUID":"87def7c0-546a-43c8-9dca-c81e415da7b8","host":{"uri":"qemu+unix:///system?socket=${SOCKET:a}","name":"a","uuid":"${UUID:a}"}}'
    libvirtproviderconfig.openshift.io/surge-for: drained
    machine.openshift.io/instance-state: Running
  creationTimestamp: "2026-12-30T10:52:12Z"
  finalizers:
  - machine.machine.openshift.io
  generateName: drained-
  generation: 2
  labels:
    libvirtproviderconfig.openshift.io/host: a
    libvirtproviderconfig.openshift.io/surge-for: ced976c7-057e-48f8-8cc3-d12e9d178d86
    machine.openshift.io/cluster-api-cluster: lab-x7k2p
    machine.openshift.io/instance-type: 1cpu-16mib
  name: drained-vmntq
  namespace: ${NAMESPACE}
  ownerReferences:
  - apiVersion: machine.openshift.io/v1beta1
    controller: true
    kind: Machine
    name: drained-25zwk
    uid: 0dca9192-6fd1-4692-99b8-af04de2252e3
  resourceVersion: "491"
  uid: 87def7c0-546a-43c8-9dca-c81e415da7b8
spec:
  lifecycleHooks: {}
  metadata: {}
  providerID: libvirt:///87def7c0-546a-43c8-9dca-c81e415da7b8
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
  - address: drained-vmntq
    type: Hostname
  - address: drained-vmntq
    type: InternalDNS
  - address: drained-vmntq.lab.test
    type: InternalDNS
  conditions:
  - lastTransitionTime: "2026-12-30T10:52:12Z"
    status: "True"
    type: Drainable
  - lastTransitionTime: "2026-12-30T10:52:20Z"
    status: "True"
    type: HostReachable
  - lastTransitionTime: "2026-12-30T10:52:20Z"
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
  - lastTransitionTime: "2026-12-30T10:52:12Z"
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
      name: a
      uri: qemu+unix:///system?socket=${SOCKET:a}
    instanceID: 87def7c0-546a-43c8-9dca-c81e415da7b8
    instanceState: Running
    kind: LibvirtMachineProviderStatus
    resources:
      domainUUID: 87def7c0-546a-43c8-9dca-c81e415da7b8
      machineUID: 87def7c0-546a-43c8-9dca-c81e415da7b8
      reservations:
      - ip: 192.168.126.58
        mac: 52:dd:20:c4:c2:58
        name: drained-vmntq
        network: lab
      volumes:
      - name: drained-vmntq
        pool: lab
      - name: drained-vmntq_console
        pool: lab
    warnings:
    - 'spec.providerSpec.value.domainMemory is in MiB, and looks like GiB: did you
      mean 16384?'
