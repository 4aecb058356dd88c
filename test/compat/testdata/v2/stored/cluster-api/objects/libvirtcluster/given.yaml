apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: LibvirtCluster
metadata:
  creationTimestamp: "2026-12-30T10:52:30Z"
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
    uid: 45596aee-277b-4a99-9206-244674af84bb
  resourceVersion: "727"
  uid: 737220fb-bedd-4a23-8ef3-e7f142c87cf0
spec:
  controlPlaneEndpoint:
    host: api.example
    port: 6443
status:
  conditions:
  - lastTransitionTime: "2026-12-30T10:52:30Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-30T10:52:35Z"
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
