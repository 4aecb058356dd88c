apiVersion: libvirtproviderconfig.openshift.io/v1beta1
kind: LibvirtHost
metadata:
  creationTimestamp: "2026-12-30T10:50:42Z"
  finalizers:
  - libvirtproviderconfig.openshift.io/machines
  generation: 1
  name: b
  namespace: ${NAMESPACE}
  resourceVersion: "276"
  uid: a462d56d-20ed-4bc1-b4ca-1c4f1679d4dc
spec:
  cpuOvercommitPercent: 10000
  memoryOvercommitPercent: 100
  reservedMemory: 1Gi
  unschedulable: true
  uri: qemu+unix:///system?socket=${SOCKET:b}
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
  - lastTransitionTime: "2026-12-30T10:50:44Z"
    message: ""
    observedGeneration: 1
    reason: Cordoned
    status: "True"
    type: Ready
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
  - active: true
    name: shared
    type: dir
  qemuVersion: 7.2.22
  securityDriver: none
