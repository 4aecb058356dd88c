apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/location: '{"machine":"static.address","domainUUID":"eaebd480-4c99-4d02-8663-7388f53e8686","host":{"uri":"qemu+ssh://virt@hypervisor.invalid/system?socket=${SOCKET:lab}","name":"lab","uuid":"${UUID:lab}"}}'
    machine.openshift.io/instance-state: Running
  creationTimestamp: "2026-12-30T10:50:40Z"
  finalizers:
  - machine.machine.openshift.io
  generation: 2
  labels:
    libvirtproviderconfig.openshift.io/host: lab
    machine.openshift.io/cluster-api-cluster: lab-x7k2p
    machine.openshift.io/instance-type: 1cpu-16mib
    machine.openshift.io/region: lab
    machine.openshift.io/zone: a
  name: static.address
  namespace: ${NAMESPACE}
  resourceVersion: "311"
  uid: eaebd480-4c99-4d02-8663-7388f53e8686
spec:
  lifecycleHooks: {}
  metadata: {}
  providerID: libvirt:///eaebd480-4c99-4d02-8663-7388f53e8686
  providerSpec:
    value:
      apiVersion: libvirtproviderconfig.openshift.io/v1beta1
      cloudInit: {}
      domainMemory: 16
      domainVcpu: 1
      hostSelector: {}
      kind: LibvirtMachineProviderConfig
      networkInterfaces:
      - addressRanges:
        - 192.0.2.100-192.0.2.109/24
        bridge: br0
      volume:
        baseVolumeID: halt
        poolName: lab
status:
  addresses:
  - address: 192.0.2.100
    type: InternalIP
  - address: static-address-2809a9b2
    type: Hostname
  - address: static-address-2809a9b2
    type: InternalDNS
  conditions:
  - lastTransitionTime: "2026-12-30T10:50:40Z"
    status: "True"
    type: Drainable
  - lastTransitionTime: "2026-12-30T10:50:43Z"
    status: "True"
    type: HostReachable
  - lastTransitionTime: "2026-12-30T10:50:43Z"
    status: "True"
    type: InstanceExists
  - lastTransitionTime: "2026-12-30T10:50:43Z"
    status: "True"
    type: InstanceRunning
  - lastTransitionTime: "2026-12-30T10:50:43Z"
    status: "True"
    type: InstanceUpToDate
  - lastTransitionTime: "2026-12-30T10:50:43Z"
    status: "True"
    type: MachineCreated
  - lastTransitionTime: "2026-12-30T10:50:40Z"
    status: "True"
    type: Terminable
  lastUpdated: "2026-12-30T10:50:43Z"
  phase: Provisioned
  providerStatus:
    apiVersion: libvirtproviderconfig.openshift.io/v1beta1
    conditions:
    - lastTransitionTime: "2026-12-30T10:50:43Z"
      status: "True"
      type: MachineCreated
    host:
      name: lab
      uri: qemu+ssh://virt@hypervisor.invalid/system?socket=${SOCKET:lab}
    instanceID: eaebd480-4c99-4d02-8663-7388f53e8686
    instanceState: Running
    kind: LibvirtMachineProviderStatus
    resources:
      domainUUID: eaebd480-4c99-4d02-8663-7388f53e8686
      hostname: static-address-2809a9b2
      machineUID: eaebd480-4c99-4d02-8663-7388f53e8686
      staticAddresses:
      - device: br0
        from: addressRanges
        ip: 192.0.2.100
        mac: 52:50:76:1b:c4:50
      volumes:
      - name: static.address
        pool: lab
      - name: static.address_cloud-init
        pool: lab
      - name: static.address_console
        pool: lab
    warnings:
    - 'spec.providerSpec.value.domainMemory is in MiB, and looks like GiB: did you
      mean 16384?'
    - spec.providerSpec.value.networkInterfaces[0].gateway is not set, so the guest
      has no default route
    - spec.providerSpec.value.networkInterfaces[0].nameservers is not set, so the
      guest cannot resolve names
