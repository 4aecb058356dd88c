apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: LibvirtCluster
metadata:
  creationTimestamp: "2026-12-30T10:52:12Z"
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
    uid: 28c08dbc-abab-4b57-9a2e-8ebff5c86c50
  resourceVersion: "725"
  uid: f01bb664-f2f4-492a-bc3f-9bb048717732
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
  - lastTransitionTime: "2026-12-30T10:52:12Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-30T10:52:22Z"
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
