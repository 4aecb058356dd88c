apiVersion: ipam.cluster.x-k8s.io/v1beta1
kind: IPAddress
metadata:
  creationTimestamp: "2026-12-30T11:04:12Z"
  generation: 1
  name: claimed-claim-0-0
  namespace: ${NAMESPACE}
  resourceVersion: "334"
  uid: a7ff35b7-d3a1-454a-8e2d-4aaec57594ce
spec:
  address: 192.168.126.150
  claimRef: {}
  gateway: 192.168.126.1
  poolRef:
    apiGroup: null
    kind: ""
    name: ""
  prefix: 24
