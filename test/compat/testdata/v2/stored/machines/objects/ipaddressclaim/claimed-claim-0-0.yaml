apiVersion: ipam.cluster.x-k8s.io/v1beta1
kind: IPAddressClaim
metadata:
  creationTimestamp: "2026-12-30T11:04:12Z"
  finalizers:
  - machine.openshift.io/ip-claim-protection
  generation: 2
  name: claimed-claim-0-0
  namespace: ${NAMESPACE}
  ownerReferences:
  - apiVersion: machine.openshift.io/v1beta1
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: claimed
    uid: b9979761-9d05-42a9-a958-898dfe8aee43
  resourceVersion: "335"
  uid: 76ee4afa-bf32-42ad-9ca4-4aba066c23bf
spec:
  poolRef:
    apiGroup: ipam.cluster.x-k8s.io
    kind: InClusterIPPool
    name: lan
status:
  addressRef:
    name: claimed-claim-0-0
