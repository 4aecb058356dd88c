apiVersion: ipam.cluster.x-k8s.io/v1beta1
kind: IPAddressClaim
metadata:
  creationTimestamp: "2026-12-30T11:04:12Z"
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
    uid: b7a440e6-f103-43e6-aa68-5fd7a5abce95
  resourceVersion: "329"
  uid: a63cf05d-f604-4af9-b9af-7f8f6066cea2
spec:
  poolRef:
    apiGroup: ipam.cluster.x-k8s.io
    kind: InClusterIPPool
    name: lan
