apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/location: '{"machine":"migrated","domainUUID":"5797e6da-e14a-4603-a070-8608bb2bb3af","host":{"uri":"qemu+unix:///system?socket=${SOCKET:b}","name":"b","uuid":"${UUID:b}"},"formerHosts":[{"uri":"qemu+unix:///system?socket=${SOCKET:a}","name":"a","uuid":"${UUID:a}","autostartOff":true}]}'
    machine.openshift.io/instance-state: Running
  creationTimestamp: "2026-12-30T10:50:44Z"
  finalizers:
  - machine.machine.openshift.io
  generation: 2
  labels:
    libvirtproviderconfig.openshift.io/host: b
    machine.openshift.io/cluster-api-cluster: lab-x7k2p
    machine.openshift.io/instance-type: 1cpu-16mib
  name: migrated
  namespace: ${NAMESPACE}
  resourceVersion: "280"
  uid: 5797e6da-e14a-4603-a070-8608bb2bb3af
spec:
  lifecycleHooks: {}
  metadata: {}
  providerID: libvirt:///5797e6da-e14a-4603-a070-8608bb2bb3af
  providerSpec:
    value:
      apiVersion: libvirtproviderconfig.openshift.io/v1beta1
      domainMemory: 16
      domainVcpu: 1
      hostSelector: {}
      kind: LibvirtMachineProviderConfig
      networkInterfaceAddress: 192.168.126.0/24
      networkInterfaceName: lab
      volume:
        baseVolumeID: halt
        poolName: shared
status:
  addresses:
  - address: migrated
    type: Hostname
  - address: migrated
    type: InternalDNS
  - address: migrated.lab.test
    type: InternalDNS
  conditions:
  - lastTransitionTime: "2026-12-30T10:50:44Z"
    status: "True"
    type: Drainable
  - lastTransitionTime: "2026-12-30T10:50:49Z"
    status: "True"
    type: HostReachable
  - lastTransitionTime: "2026-12-30T10:50:49Z"
    status: "True"
    type: InstanceExists
  - lastTransitionTime: "2026-12-30T10:51:00Z"
    status: "True"
    type: InstanceRunning
  - lastTransitionTime: "2026-12-30T10:50:49Z"
    status: "True"
    type: InstanceUpToDate
  - lastTransitionTime: "2026-12-30T10:50:49Z"
    status: "True"
    type: MachineCreated
  - lastTransitionTime: "2026-12-30T10:50:44Z"
    status: "True"
    type: Terminable
  lastUpdated: "2026-12-30T10:51:01Z"
  phase: Provisioned
  providerStatus:
    apiVersion: libvirtproviderconfig.openshift.io/v1beta1
    conditions:
    - lastTransitionTime: "2026-12-30T10:50:49Z"
      status: "True"
      type: MachineCreated
    host:
      name: b
      uri: qemu+unix:///system?socket=${SOCKET:b}
    instanceID: 5797e6da-e14a-4603-a070-8608bb2bb3af
    instanceState: Running
    kind: LibvirtMachineProviderStatus
    resources:
      domainUUID: 5797e6da-e14a-4603-a070-8608bb2bb3af
      machineUID: 5797e6da-e14a-4603-a070-8608bb2bb3af
      reservations:
      - ip: 192.168.126.51
        mac: 52:4c:27:19:66:06
        name: migrated
        network: lab
      volumes:
      - name: migrated
        pool: shared
      - name: migrated_console
        pool: shared
    warnings:
    - 'spec.providerSpec.value.domainMemory is in MiB, and looks like GiB: did you
      mean 16384?'
