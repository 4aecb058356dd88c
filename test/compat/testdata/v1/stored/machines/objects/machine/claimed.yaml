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
    machine.openshift.io/instance-type: 1cpu-16mib
  name: claimed
  namespace: ${NAMESPACE}
  resourceVersion: "341"
  uid: 0ad0a9c4-35dc-4af2-b8e3-bef756accf26
spec:
  lifecycleHooks: {}
  metadata: {}
  providerID: libvirt:///0ad0a9c4-35dc-4af2-b8e3-bef756accf26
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
      uri: qemu+unix:///system?socket=${SOCKET}
      volume:
        baseVolumeID: halt
        poolName: lab
status:
  conditions:
  - lastTransitionTime: "2026-12-26T09:09:10Z"
    status: "True"
    type: Drainable
  - lastTransitionTime: "2026-12-26T09:09:15Z"
    status: "True"
    type: HostReachable
  - lastTransitionTime: "2026-12-26T09:09:15Z"
    status: "True"
    type: InstanceExists
  - lastTransitionTime: "2026-12-26T09:09:15Z"
    status: "True"
    type: InstanceRunning
  - lastTransitionTime: "2026-12-26T09:09:15Z"
    status: "True"
    type: InstanceUpToDate
  - lastTransitionTime: "2026-12-26T09:09:15Z"
    status: "True"
    type: MachineCreated
  - lastTransitionTime: "2026-12-26T09:09:10Z"
    status: "True"
    type: Terminable
  lastUpdated: "2026-12-26T09:09:15Z"
  phase: Provisioned
  providerStatus:
    addressClaims:
    - claimed-claim-0-0
    apiVersion: libvirtproviderconfig.openshift.io/v1beta1
    conditions:
    - lastTransitionTime: "2026-12-26T09:09:15Z"
      status: "True"
      type: MachineCreated
    host:
      uri: qemu+unix:///system?socket=${SOCKET}
    instanceID: 0ad0a9c4-35dc-4af2-b8e3-bef756accf26
    instanceState: Running
    kind: LibvirtMachineProviderStatus
    resources:
      domainUUID: 0ad0a9c4-35dc-4af2-b8e3-bef756accf26
      machineUID: 0ad0a9c4-35dc-4af2-b8e3-bef756accf26
      volumes:
      - name: claimed
        pool: lab
      - name: claimed_cloud-init
        pool: lab
      - name: claimed_console
        pool: lab
