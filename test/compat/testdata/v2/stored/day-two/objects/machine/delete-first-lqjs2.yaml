apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/location: '{"machine":"delete-first-lqjs2","domainUUID":"71f090b1-30a7-4d4c-8871-d6e2defd6464","host":{"uri":"qemu+unix:///system?socket=${SOCKET:a}","name":"a","uuid":"${UUID:a}"}}'
    libvirtproviderconfig.openshift.io/replacing: DeleteFirst
    machine.openshift.io/instance-state: Running
  creationTimestamp: "2026-12-30T10:51:05Z"
  deletionGracePeriodSeconds: 0
  deletionTimestamp: "2026-12-30T10:52:04Z"
  finalizers:
  - machine.machine.openshift.io
  generateName: delete-first-
  generation: 4
  labels:
    libvirtproviderconfig.openshift.io/host: a
    libvirtproviderconfig.openshift.io/outdated: "true"
    machine.openshift.io/cluster-api-cluster: lab-x7k2p
    machine.openshift.io/cluster-api-machineset: delete-first
    machine.openshift.io/instance-type: 1cpu-16mib
  name: delete-first-lqjs2
  namespace: ${NAMESPACE}
  ownerReferences:
  - apiVersion: machine.openshift.io/v1beta1
    blockOwnerDeletion: true
    controller: true
    kind: MachineSet
    name: delete-first
    uid: 51daaa1f-10da-4764-a6eb-777f1df3fb73
  resourceVersion: "460"
  uid: 71f090b1-30a7-4d4c-8871-d6e2defd6464
spec:
  lifecycleHooks:
    preTerminate:
    - name: hold
      owner: samples
  metadata: {}
  providerID: libvirt:///71f090b1-30a7-4d4c-8871-d6e2defd6464
  providerSpec:
    value:
      apiVersion: libvirtproviderconfig.openshift.io/v1beta1
      domainMemory: 16
      domainVcpu: 1
      hostSelector:
        matchLabels:
          a: "true"
      kind: LibvirtMachineProviderConfig
      networkInterfaceAddress: 192.168.126.0/24
      networkInterfaceName: lab
      volume:
        baseVolumeID: halt
        poolName: lab
status:
  addresses:
  - address: delete-first-lqjs2
    type: Hostname
  - address: delete-first-lqjs2
    type: InternalDNS
  - address: delete-first-lqjs2.lab.test
    type: InternalDNS
  conditions:
  - lastTransitionTime: "2026-12-30T10:51:06Z"
    status: "True"
    type: Drainable
  - lastTransitionTime: "2026-12-30T10:52:04Z"
    message: Drain finished successfully
    status: "True"
    type: Drained
  - lastTransitionTime: "2026-12-30T10:51:19Z"
    status: "True"
    type: HostReachable
  - lastTransitionTime: "2026-12-30T10:51:19Z"
    status: "True"
    type: InstanceExists
  - lastTransitionTime: "2026-12-30T10:51:19Z"
    status: "True"
    type: InstanceRunning
  - lastTransitionTime: "2026-12-30T10:51:19Z"
    status: "True"
    type: InstanceUpToDate
  - lastTransitionTime: "2026-12-30T10:51:19Z"
    status: "True"
    type: MachineCreated
  - lastTransitionTime: "2026-12-30T10:51:44Z"
    message: 'Terminate operation currently blocked by: [{Name:hold Owner:samples}]'
    reason: HookPresent
    severity: Warning
    status: "False"
    type: Terminable
  lastUpdated: "2026-12-30T10:52:04Z"
  nodeRef:
    kind: Node
    name: delete-first-lqjs2
    uid: 807f7a9c-f22a-4039-9f2f-3ac59aab958f
  phase: Deleting
  providerStatus:
    apiVersion: libvirtproviderconfig.openshift.io/v1beta1
    conditions:
    - lastTransitionTime: "2026-12-30T10:51:19Z"
      status: "True"
      type: MachineCreated
    host:
      name: a
      uri: qemu+unix:///system?socket=${SOCKET:a}
    instanceID: 71f090b1-30a7-4d4c-8871-d6e2defd6464
    instanceState: Running
    kind: LibvirtMachineProviderStatus
    resources:
      domainUUID: 71f090b1-30a7-4d4c-8871-d6e2defd6464
      machineUID: 71f090b1-30a7-4d4c-8871-d6e2defd6464
      reservations:
      - ip: 192.168.126.54
        mac: 52:20:f3:16:0d:86
        name: delete-first-lqjs2
        network: lab
      volumes:
      - name: delete-first-lqjs2
        pool: lab
      - name: delete-first-lqjs2_console
        pool: lab
    warnings:
    - 'spec.providerSpec.value.domainMemory is in MiB, and looks like GiB: did you
      mean 16384?'
