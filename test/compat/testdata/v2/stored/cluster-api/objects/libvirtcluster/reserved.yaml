apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: LibvirtCluster
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/endpoint-reservation: '{"cluster":"reserved","host":"lab","network":"lab","ip":"192.168.126.199","mac":"52:33:dd:05:60:90"}'
  creationTimestamp: "2026-12-30T11:04:10Z"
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
    uid: 26bdfa16-31be-458b-9110-c6dbd42ea868
  resourceVersion: "387"
  uid: e1e6e6bc-0cfc-4f32-be47-c468390a6305
spec:
  controlPlaneAddress:
    network: lab
  controlPlaneEndpoint:
    host: 192.168.126.199
    port: 6443
status:
  conditions:
  - lastTransitionTime: "2026-12-30T11:04:10Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-30T11:04:18Z"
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
