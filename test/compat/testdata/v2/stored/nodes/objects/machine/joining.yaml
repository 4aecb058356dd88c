apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/location: '{"machine":"joining","domainUUID":"46ca60b4-e053-48fa-ad7a-8535f705ebfa","host":{"uri":"qemu+ssh://virt@hypervisor.invalid/system?socket=${SOCKET:lab}","name":"lab","uuid":"${UUID:lab}"}}'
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
  name: joining
  namespace: ${NAMESPACE}
  resourceVersion: "323"
  uid: 46ca60b4-e053-48fa-ad7a-8535f705ebfa
spec:
  lifecycleHooks: {}
  metadata: {}
  providerID: libvirt:///46ca60b4-e053-48fa-ad7a-8535f705ebfa
  providerSpec:
    value:
      apiVersion: libvirtproviderconfig.openshift.io/v1beta1
      cloudInit:
        userDataSecret: join
      domainMemory: 16
      domainVcpu: 1
      hostSelector: {}
      kind: LibvirtMachineProviderConfig
      networkInterfaceAddress: 192.168.126.0/24
      networkInterfaceName: lab
      templateUserData: true
      volume:
        baseVolumeID: halt
        poolName: lab
status:
  addresses:
  - address: joining
    type: Hostname
  - address: joining
    type: InternalDNS
  - address: joining.lab.test
    type: InternalDNS
  conditions:
  - lastTransitionTime: "2026-12-30T10:50:40Z"
    status: "True"
    type: Drainable
  - lastTransitionTime: "2026-12-30T10:50:49Z"
    status: "True"
    type: HostReachable
  - lastTransitionTime: "2026-12-30T10:50:49Z"
    status: "True"
    type: InstanceExists
  - lastTransitionTime: "2026-12-30T10:50:49Z"
    status: "True"
    type: InstanceRunning
  - lastTransitionTime: "2026-12-30T10:50:49Z"
    status: "True"
    type: InstanceUpToDate
  - lastTransitionTime: "2026-12-30T10:50:49Z"
    status: "True"
    type: MachineCreated
  - lastTransitionTime: "2026-12-30T10:50:40Z"
    status: "True"
    type: Terminable
  lastUpdated: "2026-12-30T10:50:49Z"
  phase: Provisioned
  providerStatus:
    apiVersion: libvirtproviderconfig.openshift.io/v1beta1
    conditions:
    - lastTransitionTime: "2026-12-30T10:50:49Z"
      status: "True"
      type: MachineCreated
    host:
      name: lab
      uri: qemu+ssh://virt@hypervisor.invalid/system?socket=${SOCKET:lab}
    instanceID: 46ca60b4-e053-48fa-ad7a-8535f705ebfa
    instanceState: Running
    kind: LibvirtMachineProviderStatus
    resources:
      domainUUID: 46ca60b4-e053-48fa-ad7a-8535f705ebfa
      machineUID: 46ca60b4-e053-48fa-ad7a-8535f705ebfa
      reservations:
      - ip: 192.168.126.52
        mac: 52:98:68:4c:ce:b5
        name: joining
        network: lab
      volumes:
      - name: joining
        pool: lab
      - name: joining_cloud-init
        pool: lab
      - name: joining_console
        pool: lab
    warnings:
    - 'spec.providerSpec.value.domainMemory is in MiB, and looks like GiB: did you
      mean 16384?'
