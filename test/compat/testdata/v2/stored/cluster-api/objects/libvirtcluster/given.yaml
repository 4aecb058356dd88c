apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: LibvirtCluster
metadata:
  creationTimestamp: "2026-12-30T11:04:39Z"
  finalizers:
  - infrastructure.cluster.x-k8s.io/libvirt
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: given
  name: given
  namespace: ${NAMESPACE}
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: given
    uid: 83660632-2984-4afb-9fd5-5ed6af655fdd
  resourceVersion: "709"
  uid: 139994ac-bc53-4a9c-87d4-b6e132e059b6
spec:
  controlPlaneEndpoint:
    host: api.example
    port: 6443
status:
  conditions:
  - lastTransitionTime: "2026-12-30T11:04:39Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-30T11:04:42Z"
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
