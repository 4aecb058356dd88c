apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/location: '{"machine":"claiming"}'
  creationTimestamp: "2026-12-30T11:04:12Z"
  finalizers:
  - machine.machine.openshift.io
  generation: 1
  labels:
    machine.openshift.io/cluster-api-cluster: lab-x7k2p
  name: claiming
  namespace: ${NAMESPACE}
  resourceVersion: "331"
  uid: b7a440e6-f103-43e6-aa68-5fd7a5abce95
spec:
  lifecycleHooks: {}
  metadata: {}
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
  conditions:
  - lastTransitionTime: "2026-12-30T11:04:12Z"
    status: "True"
    type: Drainable
  - lastTransitionTime: "2026-12-30T11:04:12Z"
    message: Instance has not been created
    reason: InstanceNotCreated
    severity: Warning
    status: "False"
    type: InstanceExists
  - lastTransitionTime: "2026-12-30T11:04:12Z"
    message: waiting for InClusterIPPool "lan" to answer IPAddressClaim "claiming-claim-0-0"
    reason: WaitingForAddress
    severity: Warning
    status: "False"
    type: MachineCreated
  - lastTransitionTime: "2026-12-30T11:04:12Z"
    status: "True"
    type: Terminable
  lastUpdated: "2026-12-30T11:04:12Z"
  phase: Provisioning
  providerStatus:
    addressClaims:
    - claiming-claim-0-0
    apiVersion: libvirtproviderconfig.openshift.io/v1beta1
    conditions:
    - lastTransitionTime: "2026-12-30T11:04:12Z"
      message: waiting for InClusterIPPool "lan" to answer IPAddressClaim "claiming-claim-0-0"
      reason: WaitingForAddress
      severity: Warning
      status: "False"
      type: MachineCreated
    kind: LibvirtMachineProviderStatus
    warnings:
    - 'spec.providerSpec.value.domainMemory is in MiB, and looks like GiB: did you
      mean 16384?'
