apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata:
  creationTimestamp: "2026-12-26T09:09:26Z"
  finalizers:
  - machine.machine.openshift.io
  generation: 1
  labels:
    machine.openshift.io/cluster-api-cluster: lab-x7k2p
  name: half-made
  namespace: ${NAMESPACE}
  resourceVersion: "369"
  uid: 6d6ed03f-8394-41dd-9c23-6f7be29c09d4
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
      uri: qemu+unix:///system?socket=${SOCKET}
      volume:
        baseVolumeID: halt
        poolName: lab
status:
  conditions:
  - lastTransitionTime: "2026-12-26T09:09:26Z"
    status: "True"
    type: Drainable
  - lastTransitionTime: "2026-12-26T09:09:26Z"
    message: Instance has not been created
    reason: InstanceNotCreated
    severity: Warning
    status: "False"
    type: InstanceExists
  - lastTransitionTime: "2026-12-26T09:09:27Z"
    message: 'make volume "half-made_disk-data": internal error: Child process (/usr/bin/qemu-img
      create -f qcow2 -o compat=1.1 /pools/extra/half-made_disk-data
      1024K) unexpected exit status 1: qemu-img: /pools/extra/half-made_disk-data:
      Could not create ''/pools/extra/half-made_disk-data'': No
      such file or directory'
    reason: Retrying
    severity: Warning
    status: "False"
    type: MachineCreated
  - lastTransitionTime: "2026-12-26T09:09:26Z"
    status: "True"
    type: Terminable
  lastUpdated: "2026-12-26T09:09:26Z"
  phase: Provisioning
  providerStatus:
    apiVersion: libvirtproviderconfig.openshift.io/v1beta1
    conditions:
    - lastTransitionTime: "2026-12-26T09:09:27Z"
      message: 'make volume "half-made_disk-data": internal error: Child process (/usr/bin/qemu-img
        create -f qcow2 -o compat=1.1 /pools/extra/half-made_disk-data
        1024K) unexpected exit status 1: qemu-img: /pools/extra/half-made_disk-data:
        Could not create ''/pools/extra/half-made_disk-data'': No
        such file or directory'
      reason: Retrying
      severity: Warning
      status: "False"
      type: MachineCreated
    host:
      uri: qemu+unix:///system?socket=${SOCKET}
    kind: LibvirtMachineProviderStatus
    resources:
      domainUUID: 6d6ed03f-8394-41dd-9c23-6f7be29c09d4
      machineUID: 6d6ed03f-8394-41dd-9c23-6f7be29c09d4
      reservations:
      - ip: 192.168.126.53
        mac: 52:75:e6:06:ed:87
        name: half-made
        network: lab
      volumes:
      - name: half-made
        pool: lab
      - name: half-made_disk-data
        pool: extra
