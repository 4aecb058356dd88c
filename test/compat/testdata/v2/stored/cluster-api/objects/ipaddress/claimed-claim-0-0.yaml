apiVersion: ipam.cluster.x-k8s.io/v1beta2
kind: IPAddress
metadata:
  creationTimestamp: "2026-12-30T11:04:28Z"
  generation: 1
  name: claimed-claim-0-0
  namespace: ${NAMESPACE}
  resourceVersion: "476"
  uid: daffd1a9-c3c1-4400-9425-a5f66c576da2
spec:
  address: 192.0.2.80
  claimRef:
    name: claimed-claim-0-0
  poolRef:
    apiGroup: ipam.cluster.x-k8s.io
    kind: InClusterIPPool
    name: lan
  prefix: 24
