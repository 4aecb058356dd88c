apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/location: '{"machine":"made","domainUUID":"cd2d8c86-9533-4bda-8b1c-fbf35a60c071","host":{"uri":"qemu+unix:///system?socket=${SOCKET:lab}","uuid":"${UUID:lab}"}}'
    machine.openshift.io/instance-state: Running
  creationTimestamp: "2026-12-30T10:50:45Z"
  finalizers:
  - machine.machine.openshift.io
  generation: 2
  labels:
    machine.openshift.io/cluster-api-cluster: lab-x7k2p
    machine.openshift.io/instance-type: 1cpu-192mib
  name: made
  namespace: ${NAMESPACE}
  resourceVersion: "292"
  uid: cd2d8c86-9533-4bda-8b1c-fbf35a60c071
spec:
  lifecycleHooks: {}
  metadata: {}
  providerID: libvirt:///cd2d8c86-9533-4bda-8b1c-fbf35a60c071
  providerSpec:
    value:
      apiVersion: libvirtproviderconfig.openshift.io/v1beta1
      disks:
      - name: data
        size: 1Mi
      domainMemory: 192
      domainVcpu: 1
      ignition:
        userDataSecret: ignition
      kind: LibvirtMachineProviderConfig
      networkInterfaceAddress: 192.168.126.20
      networkInterfaceName: lab
      uri: qemu+unix:///system?socket=${SOCKET:lab}
      volume:
        baseVolumeID: guest
        poolName: lab
status:
  addresses:
  - address: 192.168.126.20
    type: InternalIP
  - address: made
    type: Hostname
  - address: made
    type: InternalDNS
  - address: made.lab.test
    type: InternalDNS
  conditions:
  - lastTransitionTime: "2026-12-30T10:50:45Z"
    status: "True"
    type: Drainable
  - lastTransitionTime: "2026-12-30T10:50:50Z"
    status: "True"
    type: HostReachable
  - lastTransitionTime: "2026-12-30T10:50:50Z"
    status: "True"
    type: InstanceExists
  - lastTransitionTime: "2026-12-30T10:50:50Z"
    status: "True"
    type: InstanceRunning
  - lastTransitionTime: "2026-12-30T10:50:50Z"
    status: "True"
    type: InstanceUpToDate
  - lastTransitionTime: "2026-12-30T10:50:50Z"
    status: "True"
    type: MachineCreated
  - lastTransitionTime: "2026-12-30T10:50:45Z"
    status: "True"
    type: Terminable
  lastUpdated: "2026-12-30T10:51:04Z"
  nodeRef:
    kind: Node
    name: made
    uid: 9a130fc7-41ac-437b-bfce-333bc8bab187
  phase: Running
  providerStatus:
    apiVersion: libvirtproviderconfig.openshift.io/v1beta1
    conditions:
    - lastTransitionTime: "2026-12-30T10:50:50Z"
      status: "True"
      type: MachineCreated
    host:
      uri: qemu+unix:///system?socket=${SOCKET:lab}
    instanceID: cd2d8c86-9533-4bda-8b1c-fbf35a60c071
    instanceState: Running
    kind: LibvirtMachineProviderStatus
    resources:
      domainUUID: cd2d8c86-9533-4bda-8b1c-fbf35a60c071
      machineUID: cd2d8c86-9533-4bda-8b1c-fbf35a60c071
      reservations:
      - ip: 192.168.126.20
        mac: 52:08:60:05:a6:39
        name: made
        network: lab
      volumes:
      - name: made
        pool: lab
      - name: made_disk-data
        pool: lab
      - name: made.ignition
        pool: lab
      - name: made_console
        pool: lab
