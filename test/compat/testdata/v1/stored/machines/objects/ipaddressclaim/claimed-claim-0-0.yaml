apiVersion: ipam.cluster.x-k8s.io/v1beta1
kind: IPAddressClaim
metadata:
  creationTimestamp: "2026-12-26T09:09:10Z"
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
    uid: 0ad0a9c4-35dc-4af2-b8e3-bef756accf26
  resourceVersion: "304"
  uid: 0b1074d1-4b70-40b2-8ae6-254df9b8ee69
spec:
  poolRef:
    apiGroup: ipam.cluster.x-k8s.io
    kind: InClusterIPPool
    name: lan
status:
  addressRef:
    name: claimed-claim-0-0
