apiVersion: libvirtproviderconfig.openshift.io/v1beta1
kind: LibvirtHost
metadata:
  creationTimestamp: "2026-12-30T10:50:41Z"
  finalizers:
  - libvirtproviderconfig.openshift.io/machines
  generation: 1
  name: a
  namespace: ${NAMESPACE}
  resourceVersion: "275"
  uid: c1f58da9-8061-4aaf-9fca-c9901742bc39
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
    reason: Connected
    status: "True"
    type: Ready
  free:
    cpu: "199"
    memory: 23062Mi
  kvm: true
  libvirtVersion: 9.0.0
  machines: 0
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
