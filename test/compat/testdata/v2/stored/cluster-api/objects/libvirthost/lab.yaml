apiVersion: libvirtproviderconfig.openshift.io/v1beta1
kind: LibvirtHost
metadata:
  creationTimestamp: "2026-12-30T11:04:10Z"
  finalizers:
  - libvirtproviderconfig.openshift.io/machines
  generation: 1
  labels:
    clusterctl.cluster.x-k8s.io/move: ""
    workers: "true"
  name: lab
  namespace: ${NAMESPACE}
  resourceVersion: "760"
  uid: f59c807b-3c20-4edb-ad9e-e7d93c2c95aa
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
    cpu: "6"
    memory: 768Mi
  architecture: x86_64
  capacity:
    cpu: "2"
    memory: 24102Mi
  conditions:
  - lastTransitionTime: "2026-12-30T11:04:10Z"
    message: ""
    observedGeneration: 1
    reason: Connected
    status: "True"
    type: Ready
  free:
    cpu: "194"
    memory: 22310Mi
  kvm: true
  libvirtVersion: 9.0.0
  machines: 6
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
