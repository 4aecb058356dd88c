apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/location: '{"machine":"importing"}'
  creationTimestamp: "2026-12-30T11:04:21Z"
  finalizers:
  - machine.machine.openshift.io
  generation: 1
  labels:
    machine.openshift.io/cluster-api-cluster: lab-x7k2p
  name: importing
  namespace: ${NAMESPACE}
  resourceVersion: "357"
  uid: 65f1f078-db79-41b2-af12-9121d5ae431e
spec:
  lifecycleHooks: {}
  metadata: {}
  providerSpec:
    value:
      apiVersion: libvirtproviderconfig.openshift.io/v1beta1
      domainMemory: 16
      domainVcpu: 1
      kind: LibvirtMachineProviderConfig
      networkInterfaceAddress: 192.168.126.0/24
      networkInterfaceName: lab
      uri: qemu+unix:///system?socket=${SOCKET:lab}
      volume:
        image:
          sha256: a0de643b8be0fa18c8f2471da0c582d3371cf2f3e81c4eb9250ecc036a27f258
          url: ${IMAGE_SERVER}/latest
        poolName: lab
status:
  conditions:
  - lastTransitionTime: "2026-12-30T11:04:21Z"
    status: "True"
    type: Drainable
  - lastTransitionTime: "2026-12-30T11:04:21Z"
    message: Instance has not been created
    reason: InstanceNotCreated
    severity: Warning
    status: "False"
    type: InstanceExists
  - lastTransitionTime: "2026-12-30T11:04:22Z"
    message: 'importing ${IMAGE_SERVER}/latest into pool "lab": 50%'
    reason: ImportingImage
    severity: Warning
    status: "False"
    type: MachineCreated
  - lastTransitionTime: "2026-12-30T11:04:21Z"
    status: "True"
    type: Terminable
  lastUpdated: "2026-12-30T11:04:21Z"
  phase: Provisioning
  providerStatus:
    apiVersion: libvirtproviderconfig.openshift.io/v1beta1
    conditions:
    - lastTransitionTime: "2026-12-30T11:04:22Z"
      message: 'importing ${IMAGE_SERVER}/latest into pool "lab": 50%'
      reason: ImportingImage
      severity: Warning
      status: "False"
      type: MachineCreated
    kind: LibvirtMachineProviderStatus
    warnings:
    - 'spec.providerSpec.value.domainMemory is in MiB, and looks like GiB: did you
      mean 16384?'
    - 'spec.providerSpec.value.volume.image.url has "latest" in it, so the checksum
      will stop matching when the file is replaced: use the URL of one dated or numbered
      build'
