apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata:
  creationTimestamp: "2026-12-26T09:09:28Z"
  finalizers:
  - machine.machine.openshift.io
  generation: 1
  labels:
    machine.openshift.io/cluster-api-cluster: lab-x7k2p
  name: importing
  namespace: ${NAMESPACE}
  resourceVersion: "370"
  uid: 00eedee1-56a4-48b2-877c-ec8b2b6dbc4b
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
      uri: qemu+unix:///system?socket=${SOCKET}
      volume:
        image:
          sha256: a0de643b8be0fa18c8f2471da0c582d3371cf2f3e81c4eb9250ecc036a27f258
          url: ${IMAGE_SERVER}/latest
        poolName: lab
status:
  conditions:
  - lastTransitionTime: "2026-12-26T09:09:28Z"
    status: "True"
    type: Drainable
  - lastTransitionTime: "2026-12-26T09:09:28Z"
    message: Instance has not been created
    reason: InstanceNotCreated
    severity: Warning
    status: "False"
    type: InstanceExists
  - lastTransitionTime: "2026-12-26T09:09:29Z"
    message: 'importing ${IMAGE_SERVER}/latest into pool "lab": 50%'
    reason: ImportingImage
    severity: Warning
    status: "False"
    type: MachineCreated
  - lastTransitionTime: "2026-12-26T09:09:28Z"
    status: "True"
    type: Terminable
  lastUpdated: "2026-12-26T09:09:28Z"
  phase: Provisioning
  providerStatus:
    apiVersion: libvirtproviderconfig.openshift.io/v1beta1
    conditions:
    - lastTransitionTime: "2026-12-26T09:09:29Z"
      message: 'importing ${IMAGE_SERVER}/latest into pool "lab": 50%'
      reason: ImportingImage
      severity: Warning
      status: "False"
      type: MachineCreated
    kind: LibvirtMachineProviderStatus
