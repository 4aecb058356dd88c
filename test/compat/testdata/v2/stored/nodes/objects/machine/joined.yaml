apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/location: '{"machine":"joined","domainUUID":"f5406be7-e20c-4160-a48f-293b8759b950","host":{"uri":"qemu+ssh://virt@hypervisor.invalid/system?socket=${SOCKET:lab}","name":"lab","uuid":"${UUID:lab}"}}'
    machine.openshift.io/instance-state: Running
  creationTimestamp: "2026-12-30T10:50:40Z"
  finalizers:
  - machine.machine.openshift.io
  generation: 2
  labels:
    libvirtproviderconfig.openshift.io/host: lab
    machine.openshift.io/cluster-api-cluster: lab-x7k2p
    machine.openshift.io/instance-type: 1cpu-16mib
    machine.openshift.io/region: lab
    machine.openshift.io/zone: a
  name: joined
  namespace: ${NAMESPACE}
  resourceVersion: "329"
  uid: f5406be7-e20c-4160-a48f-293b8759b950
spec:
  lifecycleHooks: {}
  metadata: {}
  providerID: libvirt:///f5406be7-e20c-4160-a48f-293b8759b950
  providerSpec:
    value:
      apiVersion: libvirtproviderconfig.openshift.io/v1beta1
      domainMemory: 16
      domainVcpu: 1
      hostSelector: {}
      kind: LibvirtMachineProviderConfig
      networkInterfaceAddress: 192.168.126.0/24
      networkInterfaceName: lab
      restartPolicy: Always
      volume:
        baseVolumeID: halt
        poolName: lab
status:
  addresses:
  - address: joined
    type: Hostname
  - address: joined
    type: InternalDNS
  - address: joined.lab.test
    type: InternalDNS
  conditions:
  - lastTransitionTime: "2026-12-30T10:50:40Z"
    status: "True"
    type: Drainable
  - lastTransitionTime: "2026-12-30T10:50:49Z"
    status: "True"
    type: HostReachable
  - lastTransitionTime: "2026-12-30T10:50:49Z"
    status: "True"
    type: InstanceExists
  - lastTransitionTime: "2026-12-30T10:50:49Z"
    status: "True"
    type: InstanceRunning
  - lastTransitionTime: "2026-12-30T10:50:49Z"
    status: "True"
    type: InstanceUpToDate
  - lastTransitionTime: "2026-12-30T10:50:49Z"
    status: "True"
    type: MachineCreated
  - lastTransitionTime: "2026-12-30T10:50:40Z"
    status: "True"
    type: Terminable
  lastUpdated: "2026-12-30T10:50:50Z"
  nodeRef:
    kind: Node
    name: joined
    uid: a17bd668-9fa3-4f1f-863d-9434a4c24520
  phase: Running
  providerStatus:
    apiVersion: libvirtproviderconfig.openshift.io/v1beta1
    conditions:
    - lastTransitionTime: "2026-12-30T10:50:49Z"
      status: "True"
      type: MachineCreated
    host:
      name: lab
      uri: qemu+ssh://virt@hypervisor.invalid/system?socket=${SOCKET:lab}
    instanceID: f5406be7-e20c-4160-a48f-293b8759b950
    instanceState: Running
    kind: LibvirtMachineProviderStatus
    resources:
      domainUUID: f5406be7-e20c-4160-a48f-293b8759b950
      machineUID: f5406be7-e20c-4160-a48f-293b8759b950
      reservations:
      - ip: 192.168.126.51
        mac: 52:40:68:8c:52:da
        name: joined
        network: lab
      volumes:
      - name: joined
        pool: lab
      - name: joined_console
        pool: lab
    warnings:
    - 'spec.providerSpec.value.domainMemory is in MiB, and looks like GiB: did you
      mean 16384?'
