apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: LibvirtCluster
metadata:
  creationTimestamp: "2026-12-30T11:04:23Z"
  finalizers:
  - infrastructure.cluster.x-k8s.io/libvirt
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: claimed
  name: claimed
  namespace: ${NAMESPACE}
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: claimed
    uid: bb35377e-5679-4a91-99f0-7981b794351a
  resourceVersion: "707"
  uid: e00f8f00-4251-405e-883c-c17f6b00a30c
spec:
  controlPlaneAddress:
    addressFromPool:
      group: ipam.cluster.x-k8s.io
      name: lan
      resource: InClusterIPPool
  controlPlaneEndpoint:
    host: 192.0.2.80
    port: 6443
status:
  conditions:
  - lastTransitionTime: "2026-12-30T11:04:23Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-30T11:04:30Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  failureDomains:
  - controlPlane: false
    name: draining
  - controlPlane: true
    name: lab
  initialization:
    provisioned: true
