apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata:
  annotations:
    machine.openshift.io/instance-state: Running
  creationTimestamp: "2026-12-26T09:09:10Z"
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
  resourceVersion: "345"
  uid: a19f34f1-32a1-4315-9f16-6933cd631004
spec:
  lifecycleHooks: {}
  metadata: {}
  providerID: libvirt:///a19f34f1-32a1-4315-9f16-6933cd631004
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
          sha256: b337fe94c808d8b2a7a76a7bf411bab7b2a3c808a5e45531996be707202abbce
          url: ${IMAGE_SERVER}/latest
        poolName: lab
status:
  conditions:
  - lastTransitionTime: "2026-12-26T09:09:10Z"
    status: "True"
    type: Drainable
  - lastTransitionTime: "2026-12-26T09:09:16Z"
    status: "True"
    type: HostReachable
  - lastTransitionTime: "2026-12-26T09:09:16Z"
    status: "True"
    type: InstanceExists
  - lastTransitionTime: "2026-12-26T09:09:16Z"
    status: "True"
    type: InstanceRunning
  - lastTransitionTime: "2026-12-26T09:09:16Z"
    status: "True"
    type: InstanceUpToDate
  - lastTransitionTime: "2026-12-26T09:09:16Z"
    status: "True"
    type: MachineCreated
  - lastTransitionTime: "2026-12-26T09:09:10Z"
    status: "True"
    type: Terminable
  lastUpdated: "2026-12-26T09:09:16Z"
  phase: Provisioned
  providerStatus:
    apiVersion: libvirtproviderconfig.openshift.io/v1beta1
    conditions:
    - lastTransitionTime: "2026-12-26T09:09:16Z"
      status: "True"
      type: MachineCreated
    host:
      name: lab
      uri: qemu+unix:///system?socket=${SOCKET}
    instanceID: a19f34f1-32a1-4315-9f16-6933cd631004
    instanceState: Running
    kind: LibvirtMachineProviderStatus
    resources:
      domainUUID: a19f34f1-32a1-4315-9f16-6933cd631004
      machineUID: a19f34f1-32a1-4315-9f16-6933cd631004
      reservations:
      - ip: 192.168.126.52
        mac: 52:c7:4d:be:58:93
        name: placed
        network: lab
      volumes:
      - name: placed
        pool: lab
      - name: placed_cloud-init
        pool: lab
      - name: placed_console
        pool: lab
