apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/adopt: 0605a530-067f-4f54-bffb-67706b3cf015
    machine.openshift.io/instance-state: Running
  creationTimestamp: "2026-12-26T09:09:10Z"
  finalizers:
  - machine.machine.openshift.io
  generation: 2
  labels:
    machine.openshift.io/cluster-api-cluster: lab-x7k2p
    machine.openshift.io/instance-type: 1cpu-16mib
  name: adopted
  namespace: ${NAMESPACE}
  resourceVersion: "318"
  uid: 598632d9-2671-43ba-9623-55a61c05b842
spec:
  lifecycleHooks: {}
  metadata: {}
  providerID: libvirt:///0605a530-067f-4f54-bffb-67706b3cf015
  providerSpec:
    value:
      apiVersion: libvirtproviderconfig.openshift.io/v1beta1
      domainMemory: 16
      domainVcpu: 1
      kind: LibvirtMachineProviderConfig
      networkInterfaceAddress: 192.168.126.0/24
      networkInterfaceName: lab
      uri: qemu+unix:///system?socket=${SOCKET}
      volume:
        baseVolumeID: halt
        poolName: lab
status:
  conditions:
  - lastTransitionTime: "2026-12-26T09:09:10Z"
    status: "True"
    type: Drainable
  - lastTransitionTime: "2026-12-26T09:09:11Z"
    status: "True"
    type: HostReachable
  - lastTransitionTime: "2026-12-26T09:09:12Z"
    status: "True"
    type: InstanceExists
  - lastTransitionTime: "2026-12-26T09:09:11Z"
    status: "True"
    type: InstanceRunning
  - lastTransitionTime: "2026-12-26T09:09:11Z"
    status: "True"
    type: InstanceUpToDate
  - lastTransitionTime: "2026-12-26T09:09:11Z"
    status: "True"
    type: MachineCreated
  - lastTransitionTime: "2026-12-26T09:09:10Z"
    status: "True"
    type: Terminable
  lastUpdated: "2026-12-26T09:09:12Z"
  phase: Provisioned
  providerStatus:
    apiVersion: libvirtproviderconfig.openshift.io/v1beta1
    conditions:
    - lastTransitionTime: "2026-12-26T09:09:11Z"
      status: "True"
      type: MachineCreated
    host:
      uri: qemu+unix:///system?socket=${SOCKET}
    instanceID: 0605a530-067f-4f54-bffb-67706b3cf015
    instanceState: Running
    kind: LibvirtMachineProviderStatus
    resources:
      domainUUID: 0605a530-067f-4f54-bffb-67706b3cf015
      machineUID: 598632d9-2671-43ba-9623-55a61c05b842
      reservations:
      - ip: 192.168.126.11
        mac: 52:54:00:12:34:0b
        name: adopted
        network: lab
      volumes:
      - name: adopted
        pool: lab
