apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/location: '{"machine":"claimed","domainUUID":"b9979761-9d05-42a9-a958-898dfe8aee43","host":{"uri":"qemu+unix:///system?socket=${SOCKET:lab}","uuid":"${UUID:lab}"}}'
    machine.openshift.io/instance-state: Running
  creationTimestamp: "2026-12-30T11:04:12Z"
  finalizers:
  - machine.machine.openshift.io
  generation: 2
  labels:
    machine.openshift.io/cluster-api-cluster: lab-x7k2p
    machine.openshift.io/instance-type: 1cpu-16mib
  name: claimed
  namespace: ${NAMESPACE}
  resourceVersion: "340"
  uid: b9979761-9d05-42a9-a958-898dfe8aee43
spec:
  lifecycleHooks: {}
  metadata: {}
  providerID: libvirt:///b9979761-9d05-42a9-a958-898dfe8aee43
  providerSpec:
    value:
      apiVersion: libvirtproviderconfig.openshift.io/v1beta1
      cloudInit: {}
      domainMemory: 16
      domainVcpu: 1
      kind: LibvirtMachineProviderConfig
      networkInterfaces:
      - addressesFromPools:
        - group: ipam.cluster.x-k8s.io
          name: lan
          resource: InClusterIPPool
        network: lab
      uri: qemu+unix:///system?socket=${SOCKET:lab}
      volume:
        baseVolumeID: halt
        poolName: lab
status:
  addresses:
  - address: 192.168.126.150
    type: InternalIP
  - address: claimed
    type: Hostname
  - address: claimed
    type: InternalDNS
  - address: claimed.lab.test
    type: InternalDNS
  conditions:
  - lastTransitionTime: "2026-12-30T11:04:12Z"
    status: "True"
    type: Drainable
  - lastTransitionTime: "2026-12-30T11:04:14Z"
    status: "True"
    type: HostReachable
  - lastTransitionTime: "2026-12-30T11:04:14Z"
    status: "True"
    type: InstanceExists
  - lastTransitionTime: "2026-12-30T11:04:14Z"
    status: "True"
    type: InstanceRunning
  - lastTransitionTime: "2026-12-30T11:04:14Z"
    status: "True"
    type: InstanceUpToDate
  - lastTransitionTime: "2026-12-30T11:04:14Z"
    status: "True"
    type: MachineCreated
  - lastTransitionTime: "2026-12-30T11:04:12Z"
    status: "True"
    type: Terminable
  lastUpdated: "2026-12-30T11:04:14Z"
  phase: Provisioned
  providerStatus:
    addressClaims:
    - claimed-claim-0-0
    apiVersion: libvirtproviderconfig.openshift.io/v1beta1
    conditions:
    - lastTransitionTime: "2026-12-30T11:04:14Z"
      status: "True"
      type: MachineCreated
    host:
      uri: qemu+unix:///system?socket=${SOCKET:lab}
    instanceID: b9979761-9d05-42a9-a958-898dfe8aee43
    instanceState: Running
    kind: LibvirtMachineProviderStatus
    resources:
      domainUUID: b9979761-9d05-42a9-a958-898dfe8aee43
      machineUID: b9979761-9d05-42a9-a958-898dfe8aee43
      staticAddresses:
      - from: addressesFromPools
        ip: 192.168.126.150
        mac: 52:0e:a1:f4:46:42
        network: lab
      volumes:
      - name: claimed
        pool: lab
      - name: claimed_cloud-init
        pool: lab
      - name: claimed_console
        pool: lab
    warnings:
    - 'spec.providerSpec.value.domainMemory is in MiB, and looks like GiB: did you
      mean 16384?'
