apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/location: '{"machine":"placed","domainUUID":"c251b1b3-0866-445f-b2a6-2f6582838a44","host":{"uri":"qemu+unix:///system?socket=${SOCKET:lab}","name":"lab","uuid":"${UUID:lab}"}}'
    machine.openshift.io/instance-state: Running
  creationTimestamp: "2026-12-30T11:04:08Z"
  finalizers:
  - machine.machine.openshift.io
  generation: 2
  labels:
    libvirtproviderconfig.openshift.io/host: lab
    machine.openshift.io/cluster-api-cluster: lab-x7k2p
    machine.openshift.io/instance-type: 1cpu-16mib
    machine.openshift.io/region: lab
    machine.openshift.io/zone: a
  name: placed
  namespace: ${NAMESPACE}
  resourceVersion: "316"
  uid: c251b1b3-0866-445f-b2a6-2f6582838a44
spec:
  lifecycleHooks: {}
  metadata: {}
  providerID: libvirt:///c251b1b3-0866-445f-b2a6-2f6582838a44
  providerSpec:
    value:
      apiVersion: libvirtproviderconfig.openshift.io/v1beta1
      cloudInit: {}
      domainMemory: 16
      domainVcpu: 1
      hostSelector: {}
      kind: LibvirtMachineProviderConfig
      networkInterfaceAddress: 192.168.126.0/24
      networkInterfaceName: lab
      volume:
        image:
          sha256: 4031524b987b6dd1a35cb0ee7eeeadce76e9f19e102f8fba0314bd0b9df557ea
          url: ${IMAGE_SERVER}/latest
        poolName: lab
status:
  addresses:
  - address: placed
    type: Hostname
  - address: placed
    type: InternalDNS
  - address: placed.lab.test
    type: InternalDNS
  conditions:
  - lastTransitionTime: "2026-12-30T11:04:08Z"
    status: "True"
    type: Drainable
  - lastTransitionTime: "2026-12-30T11:04:11Z"
    status: "True"
    type: HostReachable
  - lastTransitionTime: "2026-12-30T11:04:11Z"
    status: "True"
    type: InstanceExists
  - lastTransitionTime: "2026-12-30T11:04:11Z"
    status: "True"
    type: InstanceRunning
  - lastTransitionTime: "2026-12-30T11:04:11Z"
    status: "True"
    type: InstanceUpToDate
  - lastTransitionTime: "2026-12-30T11:04:11Z"
    status: "True"
    type: MachineCreated
  - lastTransitionTime: "2026-12-30T11:04:08Z"
    status: "True"
    type: Terminable
  lastUpdated: "2026-12-30T11:04:11Z"
  phase: Provisioned
  providerStatus:
    apiVersion: libvirtproviderconfig.openshift.io/v1beta1
    conditions:
    - lastTransitionTime: "2026-12-30T11:04:11Z"
      status: "True"
      type: MachineCreated
    host:
      name: lab
      uri: qemu+unix:///system?socket=${SOCKET:lab}
    instanceID: c251b1b3-0866-445f-b2a6-2f6582838a44
    instanceState: Running
    kind: LibvirtMachineProviderStatus
    resources:
      domainUUID: c251b1b3-0866-445f-b2a6-2f6582838a44
      machineUID: c251b1b3-0866-445f-b2a6-2f6582838a44
      reservations:
      - ip: 192.168.126.52
        mac: 52:1b:1c:46:3a:aa
        name: placed
        network: lab
      volumes:
      - name: placed
        pool: lab
      - name: placed_cloud-init
        pool: lab
      - name: placed_console
        pool: lab
    warnings:
    - 'spec.providerSpec.value.domainMemory is in MiB, and looks like GiB: did you
      mean 16384?'
    - 'spec.providerSpec.value.volume.image.url has "latest" in it, so the checksum
      will stop matching when the file is replaced: use the URL of one dated or numbered
      build'
