apiVersion: ipam.cluster.x-k8s.io/v1beta1
kind: IPAddressClaim
metadata:
  creationTimestamp: "2026-12-26T09:09:12Z"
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
    uid: 924f33a2-9d1b-4070-b86e-ea342729b7ca
  resourceVersion: "317"
  uid: 2063e71c-4bab-444c-8ba5-27e0e2b5376f
spec:
  poolRef:
    apiGroup: ipam.cluster.x-k8s.io
    kind: InClusterIPPool
    name: lan
status:
  addressRef: {}
