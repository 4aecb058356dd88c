apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata:
  annotations:
    machine.openshift.io/instance-state: Running
  creationTimestamp: "2026-12-26T09:09:10Z"
  finalizers:
  - machine.machine.openshift.io
  generation: 2
  labels:
    machine.openshift.io/cluster-api-cluster: lab-x7k2p
    machine.openshift.io/instance-type: 1cpu-192mib
  name: made
  namespace: ${NAMESPACE}
  resourceVersion: "352"
  uid: 1fdc869f-e1c4-4ced-80c8-1208f8c6821b
spec:
  lifecycleHooks: {}
  metadata: {}
  providerID: libvirt:///1fdc869f-e1c4-4ced-80c8-1208f8c6821b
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
      uri: qemu+unix:///system?socket=${SOCKET}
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
  - lastTransitionTime: "2026-12-26T09:09:10Z"
    status: "True"
    type: Drainable
  - lastTransitionTime: "2026-12-26T09:09:14Z"
    status: "True"
    type: HostReachable
  - lastTransitionTime: "2026-12-26T09:09:14Z"
    status: "True"
    type: InstanceExists
  - lastTransitionTime: "2026-12-26T09:09:14Z"
    status: "True"
    type: InstanceRunning
  - lastTransitionTime: "2026-12-26T09:09:14Z"
    status: "True"
    type: InstanceUpToDate
  - lastTransitionTime: "2026-12-26T09:09:14Z"
    status: "True"
    type: MachineCreated
  - lastTransitionTime: "2026-12-26T09:09:10Z"
    status: "True"
    type: Terminable
  lastUpdated: "2026-12-26T09:09:26Z"
  nodeRef:
    kind: Node
    name: made
    uid: ae6cf31d-7eb2-409d-9d27-8ff822b87bf3
  phase: Running
  providerStatus:
    apiVersion: libvirtproviderconfig.openshift.io/v1beta1
    conditions:
    - lastTransitionTime: "2026-12-26T09:09:14Z"
      status: "True"
      type: MachineCreated
    host:
      uri: qemu+unix:///system?socket=${SOCKET}
    instanceID: 1fdc869f-e1c4-4ced-80c8-1208f8c6821b
    instanceState: Running
    kind: LibvirtMachineProviderStatus
    resources:
      domainUUID: 1fdc869f-e1c4-4ced-80c8-1208f8c6821b
      machineUID: 1fdc869f-e1c4-4ced-80c8-1208f8c6821b
      reservations:
      - ip: 192.168.126.20
        mac: 52:e6:1c:29:db:a3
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
