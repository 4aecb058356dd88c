apiVersion: libvirtproviderconfig.openshift.io/v1beta1
kind: LibvirtHost
metadata:
  creationTimestamp: "2026-12-30T10:50:41Z"
  finalizers:
  - libvirtproviderconfig.openshift.io/machines
  generation: 2
  labels:
    draining: "true"
  name: draining
  namespace: ${NAMESPACE}
  resourceVersion: "486"
  uid: 787fa1be-1994-4384-96b8-00047c9beb30
spec:
  cpuOvercommitPercent: 10000
  drain: true
  memoryOvercommitPercent: 100
  reservedMemory: 1Gi
  uri: qemu+unix:///system?socket=${SOCKET:draining}
status:
  allocatable:
    cpu: "200"
    memory: 23078Mi
  allocated:
    cpu: "1"
    memory: 16Mi
  architecture: x86_64
  capacity:
    cpu: "2"
    memory: 24102Mi
  conditions:
  - lastTransitionTime: "2026-12-30T10:50:42Z"
    message: ""
    observedGeneration: 2
    reason: Cordoned
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T10:52:11Z"
    message: 'drained-25zwk is replaced by MachineSet drained: 1 of 1 Machines ready,
      0 outdated, 1 to replace; waiting for the Node of drained-vmntq to become Ready'
    observedGeneration: 2
    reason: Draining
    status: "False"
    type: Drained
  free:
    cpu: "199"
    memory: 23062Mi
  kvm: true
  libvirtVersion: 9.0.0
  machines: 1
  missingFeatures:
  - HugePages
  - BridgeVLANs
  networks:
  - active: true
    name: lab
    subnets:
    - 192.168.126.0/24
  pools:
  - active: true
    name: lab
    type: dir
  qemuVersion: 7.2.22
  securityDriver: none
