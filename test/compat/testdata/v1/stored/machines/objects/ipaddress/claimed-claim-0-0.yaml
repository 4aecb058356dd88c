apiVersion: ipam.cluster.x-k8s.io/v1beta1
kind: IPAddress
metadata:
  creationTimestamp: "2026-12-26T09:09:10Z"
  generation: 1
  name: claimed-claim-0-0
  namespace: ${NAMESPACE}
  resourceVersion: "303"
  uid: 6eedc256-7a51-44af-b2bd-d320b012e4b2
spec:
  address: 192.168.126.150
  claimRef: {}
  gateway: 192.168.126.1
  poolRef:
    apiGroup: null
    kind: ""
    name: ""
  prefix: 24
