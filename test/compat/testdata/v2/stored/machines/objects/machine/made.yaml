apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/location: '{"machine":"made","domainUUID":"9b9ab39e-eb01-4f57-ba7c-8873e88b99ee","host":{"uri":"qemu+unix:///system?socket=${SOCKET:lab}","uuid":"${UUID:lab}"}}'
    machine.openshift.io/instance-state: Running
  creationTimestamp: "2026-12-30T11:03:54Z"
  finalizers:
  - machine.machine.openshift.io
  generation: 2
  labels:
    machine.openshift.io/cluster-api-cluster: lab-x7k2p
    machine.openshift.io/instance-type: 1cpu-192mib
  name: made
  namespace: ${NAMESPACE}
  resourceVersion: "283"
  uid: 9b9ab39e-eb01-4f57-ba7c-8873e88b99ee
spec:
  lifecycleHooks: {}
  metadata: {}
  providerID: libvirt:///9b9ab39e-eb01-4f57-ba7c-8873e88b99ee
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
  - lastTransitionTime: "2026-12-30T11:03:54Z"
    status: "True"
    type: Drainable
  - lastTransitionTime: "2026-12-30T11:03:55Z"
    status: "True"
    type: HostReachable
  - lastTransitionTime: "2026-12-30T11:03:55Z"
    status: "True"
    type: InstanceExists
  - lastTransitionTime: "2026-12-30T11:03:55Z"
    status: "True"
    type: InstanceRunning
  - lastTransitionTime: "2026-12-30T11:03:55Z"
    status: "True"
    type: InstanceUpToDate
  - lastTransitionTime: "2026-12-30T11:03:55Z"
    status: "True"
    type: MachineCreated
  - lastTransitionTime: "2026-12-30T11:03:54Z"
    status: "True"
    type: Terminable
  lastUpdated: "2026-12-30T11:04:02Z"
  nodeRef:
    kind: Node
    name: made
    uid: bebbd854-9926-4596-b895-5f96759dc576
  phase: Running
  providerStatus:
    apiVersion: libvirtproviderconfig.openshift.io/v1beta1
    conditions:
    - lastTransitionTime: "2026-12-30T11:03:55Z"
      status: "True"
      type: MachineCreated
    host:
      uri: qemu+unix:///system?socket=${SOCKET:lab}
    instanceID: 9b9ab39e-eb01-4f57-ba7c-8873e88b99ee
    instanceState: Running
    kind: LibvirtMachineProviderStatus
    resources:
      domainUUID: 9b9ab39e-eb01-4f57-ba7c-8873e88b99ee
      machineUID: 9b9ab39e-eb01-4f57-ba7c-8873e88b99ee
      reservations:
      - ip: 192.168.126.20
        mac: 52:97:84:b6:22:a7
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
