apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/location: '{"machine":"handed-over-wm5xm","domainUUID":"c1301042-01ca-412c-b698-fa152ea1f453","host":{"uri":"qemu+unix:///system?socket=${SOCKET:a}","name":"a","uuid":"${UUID:a}"}}'
    libvirtproviderconfig.openshift.io/replace: "true"
    libvirtproviderconfig.openshift.io/replacing: Surge
    machine.openshift.io/delete-machine: libvirt-rollout
    machine.openshift.io/instance-state: Running
  creationTimestamp: "2026-12-30T10:51:04Z"
  deletionGracePeriodSeconds: 0
  deletionTimestamp: "2026-12-30T10:52:02Z"
  finalizers:
  - machine.machine.openshift.io
  generateName: handed-over-
  generation: 4
  labels:
    libvirtproviderconfig.openshift.io/host: a
    machine.openshift.io/cluster-api-cluster: lab-x7k2p
    machine.openshift.io/cluster-api-machineset: handed-over
    machine.openshift.io/instance-type: 1cpu-16mib
  name: handed-over-wm5xm
  namespace: ${NAMESPACE}
  ownerReferences:
  - apiVersion: machine.openshift.io/v1beta1
    blockOwnerDeletion: true
    controller: true
    kind: MachineSet
    name: handed-over
    uid: a7ac3296-ddd4-44e7-983a-577b98cbde9f
  resourceVersion: "445"
  uid: c1301042-01ca-412c-b698-fa152ea1f453
spec:
  lifecycleHooks:
    preTerminate:
    - name: hold
      owner: samples
  metadata: {}
  providerID: libvirt:///c1301042-01ca-412c-b698-fa152ea1f453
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
  - address: handed-over-wm5xm
    type: Hostname
  - address: handed-over-wm5xm
    type: InternalDNS
  - address: handed-over-wm5xm.lab.test
    type: InternalDNS
  conditions:
  - lastTransitionTime: "2026-12-30T10:51:05Z"
    status: "True"
    type: Drainable
  - lastTransitionTime: "2026-12-30T10:52:03Z"
    message: Drain finished successfully
    status: "True"
    type: Drained
  - lastTransitionTime: "2026-12-30T10:51:17Z"
    status: "True"
    type: HostReachable
  - lastTransitionTime: "2026-12-30T10:51:17Z"
    status: "True"
    type: InstanceExists
  - lastTransitionTime: "2026-12-30T10:51:17Z"
    status: "True"
    type: InstanceRunning
  - lastTransitionTime: "2026-12-30T10:51:17Z"
    status: "True"
    type: InstanceUpToDate
  - lastTransitionTime: "2026-12-30T10:51:17Z"
    status: "True"
    type: MachineCreated
  - lastTransitionTime: "2026-12-30T10:51:43Z"
    message: 'Terminate operation currently blocked by: [{Name:hold Owner:samples}]'
    reason: HookPresent
    severity: Warning
    status: "False"
    type: Terminable
  lastUpdated: "2026-12-30T10:52:02Z"
  nodeRef:
    kind: Node
    name: handed-over-wm5xm
    uid: 2046c1ec-86f4-478c-84ac-90146cc25b55
  phase: Deleting
  providerStatus:
    apiVersion: libvirtproviderconfig.openshift.io/v1beta1
    conditions:
    - lastTransitionTime: "2026-12-30T10:51:17Z"
      status: "True"
      type: MachineCreated
    host:
      name: a
      uri: qemu+unix:///system?socket=${SOCKET:a}
    instanceID: c1301042-01ca-412c-b698-fa152ea1f453
    instanceState: Running
    kind: LibvirtMachineProviderStatus
    resources:
      domainUUID: c1301042-01ca-412c-b698-fa152ea1f453
      machineUID: c1301042-01ca-412c-b698-fa152ea1f453
      reservations:
      - ip: 192.168.126.52
        mac: 52:44:0b:c2:23:bb
        name: handed-over-wm5xm
        network: lab
      volumes:
      - name: handed-over-wm5xm
        pool: lab
      - name: handed-over-wm5xm_console
        pool: lab
    warnings:
    - 'spec.providerSpec.value.domainMemory is in MiB, and looks like GiB: did you
      mean 16384?'
