apiVersion: ipam.cluster.x-k8s.io/v1beta1
kind: IPAddressClaim
metadata:
  creationTimestamp: "2026-12-30T10:51:28Z"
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
    uid: 84ff442a-b3aa-42cb-ad14-b0727fea31c6
  resourceVersion: "346"
  uid: 9add9b1e-628e-46b2-b0c7-0b1c2c45680b
spec:
  poolRef:
    apiGroup: ipam.cluster.x-k8s.io
    kind: InClusterIPPool
    name: lan
status:
  addressRef:
    name: claimed-claim-0-0
