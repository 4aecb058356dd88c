apiVersion: libvirtproviderconfig.openshift.io/v1beta1
kind: LibvirtHost
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/kept-secret: login
  creationTimestamp: "2026-12-30T10:50:40Z"
  finalizers:
  - libvirtproviderconfig.openshift.io/machines
  generation: 1
  labels:
    topology.kubernetes.io/region: lab
    topology.kubernetes.io/zone: a
  name: lab
  namespace: ${NAMESPACE}
  resourceVersion: "342"
  uid: 6787636e-81cf-4894-85c3-fb7ffe9837f2
spec:
  cpuOvercommitPercent: 10000
  credentialsSecret: login
  memoryOvercommitPercent: 100
  reservedMemory: 1Gi
  uri: qemu+ssh://virt@hypervisor.invalid/system?socket=${SOCKET:lab}
status:
  allocatable:
    cpu: "200"
    memory: 23078Mi
  allocated:
    cpu: "4"
    memory: 64Mi
  architecture: x86_64
  capacity:
    cpu: "2"
    memory: 24102Mi
  conditions:
  - lastTransitionTime: "2026-12-30T10:50:41Z"
    message: ""
    observedGeneration: 1
    reason: Connected
    status: "True"
    type: Ready
  free:
    cpu: "196"
    memory: 23014Mi
  kvm: true
  libvirtVersion: 9.0.0
  machines: 4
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
