apiVersion: ipam.cluster.x-k8s.io/v1beta1
kind: IPAddressClaim
metadata:
  creationTimestamp: "2026-12-30T10:51:28Z"
  finalizers:
  - machine.openshift.io/ip-claim-protection
  generation: 1
  name: claiming-claim-0-0
  namespace: ${NAMESPACE}
  ownerReferences:
  - apiVersion: machine.openshift.io/v1beta1
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: claiming
    uid: 3d68b663-b468-4f55-83c0-d5f899bc7dcf
  resourceVersion: "340"
  uid: e9d592d8-9fca-4cc2-b26c-5f2f0e11a0bb
spec:
  poolRef:
    apiGroup: ipam.cluster.x-k8s.io
    kind: InClusterIPPool
    name: lan
