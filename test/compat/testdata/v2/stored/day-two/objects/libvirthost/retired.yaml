apiVersion: libvirtproviderconfig.openshift.io/v1beta1
kind: LibvirtHost
metadata:
  creationTimestamp: "2026-12-30T10:51:03Z"
  finalizers:
  - libvirtproviderconfig.openshift.io/machines
  generation: 2
  labels:
    retired: "true"
  name: retired
  namespace: ${NAMESPACE}
  resourceVersion: "393"
  uid: a2adf921-6b7d-4227-a695-cdf82c08aa6e
spec:
  cpuOvercommitPercent: 10000
  memoryOvercommitPercent: 100
  reservedMemory: 1Gi
  retired: true
  uri: qemu+unix:///system?socket=${SOCKET:retired}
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
  - lastTransitionTime: "2026-12-30T10:51:35Z"
    message: 'cannot reach host qemu+unix:///system?socket=${SOCKET:retired}:
      Failed to connect socket to ''${SOCKET:retired}'':
      Connection refused'
    observedGeneration: 2
    reason: HostUnreachable
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T10:51:42Z"
    message: it has no Machines, and their VMs are stopped if it comes back
    observedGeneration: 2
    reason: Retired
    status: "True"
    type: Drained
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
  qemuVersion: 7.2.22
  securityDriver: none
