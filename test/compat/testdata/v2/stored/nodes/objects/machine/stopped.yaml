apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/location: '{"machine":"stopped","domainUUID":"2efdf3b0-9087-4876-bfc7-1a2963d03b7a","host":{"uri":"qemu+ssh://virt@hypervisor.invalid/system?socket=${SOCKET:lab}","name":"lab","uuid":"${UUID:lab}"}}'
    libvirtproviderconfig.openshift.io/out-of-service: "2026-12-30T10:51:05Z"
    libvirtproviderconfig.openshift.io/stopped: "true"
    machine.openshift.io/instance-state: Shutoff
  creationTimestamp: "2026-12-30T10:50:50Z"
  finalizers:
  - machine.machine.openshift.io
  generation: 2
  labels:
    libvirtproviderconfig.openshift.io/host: lab
    machine.openshift.io/cluster-api-cluster: lab-x7k2p
    machine.openshift.io/instance-type: 1cpu-16mib
    machine.openshift.io/region: lab
    machine.openshift.io/zone: a
  name: stopped
  namespace: ${NAMESPACE}
  resourceVersion: "365"
  uid: 2efdf3b0-9087-4876-bfc7-1a2963d03b7a
spec:
  lifecycleHooks: {}
  metadata: {}
  providerID: libvirt:///2efdf3b0-9087-4876-bfc7-1a2963d03b7a
  providerSpec:
    value:
      apiVersion: libvirtproviderconfig.openshift.io/v1beta1
      domainMemory: 16
      domainVcpu: 1
      hostSelector: {}
      kind: LibvirtMachineProviderConfig
      networkInterfaceAddress: 192.168.126.0/24
      networkInterfaceName: lab
      restartPolicy: Always
      volume:
        baseVolumeID: halt
        poolName: lab
status:
  conditions:
  - lastTransitionTime: "2026-12-30T10:50:50Z"
    status: "True"
    type: Drainable
  - lastTransitionTime: "2026-12-30T10:51:00Z"
    status: "True"
    type: HostReachable
  - lastTransitionTime: "2026-12-30T10:51:00Z"
    status: "True"
    type: InstanceExists
  - lastTransitionTime: "2026-12-30T10:51:05Z"
    message: the guest is Shutoff (PoweredOff)
    reason: PoweredOff
    severity: Warning
    status: "False"
    type: InstanceRunning
  - lastTransitionTime: "2026-12-30T10:51:00Z"
    status: "True"
    type: InstanceUpToDate
  - lastTransitionTime: "2026-12-30T10:51:00Z"
    status: "True"
    type: MachineCreated
  - lastTransitionTime: "2026-12-30T10:50:50Z"
    status: "True"
    type: Terminable
  lastUpdated: "2026-12-30T10:51:06Z"
  nodeRef:
    kind: Node
    name: stopped
    uid: d17f8dcf-081c-420d-ab5b-1830cc715f62
  phase: Running
  providerStatus:
    apiVersion: libvirtproviderconfig.openshift.io/v1beta1
    conditions:
    - lastTransitionTime: "2026-12-30T10:51:00Z"
      status: "True"
      type: MachineCreated
    host:
      name: lab
      uri: qemu+ssh://virt@hypervisor.invalid/system?socket=${SOCKET:lab}
    instanceID: 2efdf3b0-9087-4876-bfc7-1a2963d03b7a
    instanceState: Shutoff
    kind: LibvirtMachineProviderStatus
    resources:
      domainUUID: 2efdf3b0-9087-4876-bfc7-1a2963d03b7a
      machineUID: 2efdf3b0-9087-4876-bfc7-1a2963d03b7a
      reservations:
      - ip: 192.168.126.53
        mac: 52:5d:89:c4:f1:d0
        name: stopped
        network: lab
      volumes:
      - name: stopped
        pool: lab
      - name: stopped_console
        pool: lab
    warnings:
    - 'spec.providerSpec.value.domainMemory is in MiB, and looks like GiB: did you
      mean 16384?'
