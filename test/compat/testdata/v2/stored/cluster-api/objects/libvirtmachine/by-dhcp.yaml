apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: LibvirtMachine
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/location: '{"machine":"by-dhcp","domainUUID":"00f86dcb-d260-4621-9d60-f69b6e053589","host":{"uri":"qemu+unix:///system?socket=${SOCKET:lab}","name":"lab","uuid":"${UUID:lab}"}}'
  creationTimestamp: "2026-12-30T11:04:13Z"
  finalizers:
  - infrastructure.cluster.x-k8s.io/libvirt
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: reserved
    libvirtproviderconfig.openshift.io/host: lab
    node.kubernetes.io/instance-type: 1cpu-128mib
  name: by-dhcp
  namespace: ${NAMESPACE}
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: by-dhcp
    uid: e1d96466-7e3a-4641-812d-68b0d0fd6643
  resourceVersion: "444"
  uid: 00f86dcb-d260-4621-9d60-f69b6e053589
spec:
  disks:
  - name: data
    size: 1Mi
  domainMemory: 128
  domainVcpu: 1
  networkInterfaces:
  - addresses:
    - 192.168.126.0/24
    network: lab
  providerID: libvirt:///00f86dcb-d260-4621-9d60-f69b6e053589
  volume:
    baseVolumeID: halt
    poolName: lab
status:
  addresses:
  - address: by-dhcp
    type: Hostname
  - address: by-dhcp
    type: InternalDNS
  - address: by-dhcp.lab.test
    type: InternalDNS
  conditions:
  - lastTransitionTime: "2026-12-30T11:04:25Z"
    message: ""
    observedGeneration: 2
    reason: MachineCreated
    status: "True"
    type: MachineCreated
  - lastTransitionTime: "2026-12-30T11:04:13Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-30T11:04:25Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T11:04:25Z"
    message: ""
    observedGeneration: 2
    reason: HostReachable
    status: "True"
    type: HostReachable
  - lastTransitionTime: "2026-12-30T11:04:25Z"
    message: ""
    observedGeneration: 2
    reason: InstanceRunning
    status: "True"
    type: InstanceRunning
  - lastTransitionTime: "2026-12-30T11:04:25Z"
    message: ""
    observedGeneration: 2
    reason: InstanceUpToDate
    status: "True"
    type: InstanceUpToDate
  failureDomain: lab
  host:
    name: lab
    uri: qemu+unix:///system?socket=${SOCKET:lab}
  initialization:
    provisioned: true
  instanceState: Running
  resources:
    domainUUID: 00f86dcb-d260-4621-9d60-f69b6e053589
    machineUID: 00f86dcb-d260-4621-9d60-f69b6e053589
    reservations:
    - ip: 192.168.126.51
      mac: 52:86:d5:94:a9:87
      name: by-dhcp
      network: lab
    volumes:
    - name: by-dhcp
      pool: lab
    - name: by-dhcp_disk-data
      pool: lab
    - name: by-dhcp_cloud-init
      pool: lab
    - name: by-dhcp_console
      pool: lab
