apiVersion: ipam.cluster.x-k8s.io/v1beta2
kind: IPAddress
metadata:
  creationTimestamp: "2026-12-30T11:04:36Z"
  generation: 1
  name: from-pool-claim-0-0
  namespace: ${NAMESPACE}
  resourceVersion: "507"
  uid: 4de86a3d-a84b-4857-b879-5244ff442462
spec:
  address: 192.0.2.81
  claimRef:
    name: from-pool-claim-0-0
  poolRef:
    apiGroup: ipam.cluster.x-k8s.io
    kind: InClusterIPPool
    name: lan
  prefix: 24
