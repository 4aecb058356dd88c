apiVersion: libvirtproviderconfig.openshift.io/v1beta1
kind: LibvirtHost
metadata:
  creationTimestamp: "2026-12-30T11:03:37Z"
  finalizers:
  - libvirtproviderconfig.openshift.io/machines
  generation: 1
  labels:
    topology.kubernetes.io/region: lab
    topology.kubernetes.io/zone: a
  name: lab
  namespace: ${NAMESPACE}
  resourceVersion: "314"
  uid: 180ca2cd-e58d-43bf-9f6c-9e83d00b81e9
spec:
  cpuOvercommitPercent: 10000
  memoryOvercommitPercent: 100
  reservedMemory: 1Gi
  uri: qemu+unix:///system?socket=${SOCKET:lab}
status:
  allocatable:
    cpu: "200"
    memory: 23078Mi
  allocated:
    cpu: "4"
    memory: 240Mi
  architecture: x86_64
  capacity:
    cpu: "2"
    memory: 24102Mi
  conditions:
  - lastTransitionTime: "2026-12-30T11:03:39Z"
    message: ""
    observedGeneration: 1
    reason: Connected
    status: "True"
    type: Ready
  free:
    cpu: "196"
    memory: 22838Mi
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
