apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: LibvirtCluster
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/endpoint-reservation: '{"cluster":"reserved","host":"lab","network":"lab","ip":"192.168.126.199","mac":"52:a9:e1:ae:68:e2"}'
  creationTimestamp: "2026-12-30T10:52:02Z"
  finalizers:
  - infrastructure.cluster.x-k8s.io/libvirt
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: reserved
  name: reserved
  namespace: ${NAMESPACE}
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: reserved
    uid: d2fb48d2-6b32-48a3-b6c2-7f1c4d3b9d74
  resourceVersion: "407"
  uid: 836e8a35-3d99-4204-b8ad-6282b070d975
spec:
  controlPlaneAddress:
    network: lab
  controlPlaneEndpoint:
    host: 192.168.126.199
    port: 6443
status:
  conditions:
  - lastTransitionTime: "2026-12-30T10:52:02Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-30T10:52:08Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  failureDomains:
  - controlPlane: true
    name: lab
  initialization:
    provisioned: true
