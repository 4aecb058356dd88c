apiVersion: libvirtproviderconfig.openshift.io/v1beta1
kind: LibvirtHost
metadata:
  creationTimestamp: "2026-12-30T10:50:22Z"
  finalizers:
  - libvirtproviderconfig.openshift.io/machines
  generation: 1
  labels:
    a: "true"
    draining: "true"
  name: a
  namespace: ${NAMESPACE}
  resourceVersion: "489"
  uid: 1dbac40d-7a6d-47be-a003-837222f4478a
spec:
  cpuOvercommitPercent: 10000
  memoryOvercommitPercent: 100
  reservedMemory: 1Gi
  uri: qemu+unix:///system?socket=${SOCKET:a}
status:
  allocatable:
    cpu: "200"
    memory: 23078Mi
  allocated:
    cpu: "7"
    memory: 112Mi
  architecture: x86_64
  capacity:
    cpu: "2"
    memory: 24102Mi
  conditions:
  - lastTransitionTime: "2026-12-30T10:50:22Z"
    message: ""
    observedGeneration: 1
    reason: Connected
    status: "True"
    type: Ready
  free:
    cpu: "193"
    memory: 22966Mi
  kvm: true
  libvirtVersion: 9.0.0
  machines: 7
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
