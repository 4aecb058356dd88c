apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/location: '{"machine":"half-made","domainUUID":"66162a8e-aa56-4d33-8142-cbb1ccd070e3","host":{"uri":"qemu+unix:///system?socket=${SOCKET:lab}","uuid":"${UUID:lab}"}}'
  creationTimestamp: "2026-12-30T11:04:19Z"
  finalizers:
  - machine.machine.openshift.io
  generation: 1
  labels:
    machine.openshift.io/cluster-api-cluster: lab-x7k2p
  name: half-made
  namespace: ${NAMESPACE}
  resourceVersion: "348"
  uid: 66162a8e-aa56-4d33-8142-cbb1ccd070e3
spec:
  lifecycleHooks: {}
  metadata: {}
  providerSpec:
    value:
      apiVersion: libvirtproviderconfig.openshift.io/v1beta1
      disks:
      - name: data
        poolName: extra
        size: 1Mi
      domainMemory: 16
      domainVcpu: 1
      kind: LibvirtMachineProviderConfig
      networkInterfaceAddress: 192.168.126.0/24
      networkInterfaceName: lab
      uri: qemu+unix:///system?socket=${SOCKET:lab}
      volume:
        baseVolumeID: halt
        poolName: lab
status:
  conditions:
  - lastTransitionTime: "2026-12-30T11:04:19Z"
    status: "True"
    type: Drainable
  - lastTransitionTime: "2026-12-30T11:04:19Z"
    message: Instance has not been created
    reason: InstanceNotCreated
    severity: Warning
    status: "False"
    type: InstanceExists
  - lastTransitionTime: "2026-12-30T11:04:19Z"
    message: 'Failed to create file ''/pools/extra/half-made_mapi-lock'':
      Read-only file system'
    reason: Retrying
    severity: Warning
    status: "False"
    type: MachineCreated
  - lastTransitionTime: "2026-12-30T11:04:19Z"
    status: "True"
    type: Terminable
  lastUpdated: "2026-12-30T11:04:19Z"
  phase: Provisioning
  providerStatus:
    apiVersion: libvirtproviderconfig.openshift.io/v1beta1
    conditions:
    - lastTransitionTime: "2026-12-30T11:04:19Z"
      message: 'Failed to create file ''/pools/extra/half-made_mapi-lock'':
        Read-only file system'
      reason: Retrying
      severity: Warning
      status: "False"
      type: MachineCreated
    kind: LibvirtMachineProviderStatus
    warnings:
    - 'spec.providerSpec.value.domainMemory is in MiB, and looks like GiB: did you
      mean 16384?'
