apiVersion: libvirtproviderconfig.openshift.io/v1beta1
kind: LibvirtHost
metadata:
  creationTimestamp: "2026-12-30T11:05:20Z"
  finalizers:
  - libvirtproviderconfig.openshift.io/machines
  generation: 2
  labels:
    clusterctl.cluster.x-k8s.io/move: ""
    workers: "true"
  name: draining
  namespace: ${NAMESPACE}
  resourceVersion: "739"
  uid: 4da7f1a0-d303-4721-b62f-bff7f5882cec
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
    memory: 128Mi
  architecture: x86_64
  capacity:
    cpu: "2"
    memory: 24102Mi
  conditions:
  - lastTransitionTime: "2026-12-30T11:05:21Z"
    message: ""
    observedGeneration: 2
    reason: Cordoned
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T11:05:41Z"
    message: 'workers-c9tsd-llrpx is replaced by a rollout of all the Machines of
      MachineDeployment workers: it waits for Machines that are not available (workers-l2cn4-nplz6)'
    observedGeneration: 2
    reason: Draining
    status: "False"
    type: Drained
  free:
    cpu: "199"
    memory: 22950Mi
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
