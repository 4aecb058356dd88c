apiVersion: libvirtproviderconfig.openshift.io/v1beta1
kind: LibvirtHost
metadata:
  creationTimestamp: "2026-12-26T09:08:50Z"
  finalizers:
  - libvirtproviderconfig.openshift.io/machines
  generation: 1
  labels:
    topology.kubernetes.io/region: lab
    topology.kubernetes.io/zone: a
  name: lab
  namespace: ${NAMESPACE}
  resourceVersion: "326"
  uid: 9632cf8f-e227-401e-868e-ed084eeb385f
spec:
  cpuOvercommitPercent: 10000
  uri: qemu+unix:///system?socket=${SOCKET}
status:
  allocatable:
    cpu: "200"
    memory: 23078Mi
  allocated:
    cpu: "5"
    memory: 256Mi
  architecture: x86_64
  capacity:
    cpu: "2"
    memory: 24102Mi
  conditions:
  - lastTransitionTime: "2026-12-26T09:08:50Z"
    message: ""
    observedGeneration: 1
    reason: Connected
    status: "True"
    type: Ready
  free:
    cpu: "195"
    memory: 22822Mi
  kvm: false
  libvirtVersion: 9.0.0
  machines: 1
  networks:
  - active: true
    name: lab
    subnets:
    - 192.168.126.0/24
  pools:
  - active: true
    name: extra
    type: dir
  - active: true
    name: lab
    type: dir
  qemuVersion: 7.2.22
