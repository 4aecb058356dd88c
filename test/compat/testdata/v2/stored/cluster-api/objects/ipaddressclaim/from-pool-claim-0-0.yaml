apiVersion: ipam.cluster.x-k8s.io/v1beta2
kind: IPAddressClaim
metadata:
  creationTimestamp: "2026-12-30T10:52:27Z"
  finalizers:
  - machine.openshift.io/ip-claim-protection
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: claimed
  name: from-pool-claim-0-0
  namespace: ${NAMESPACE}
  ownerReferences:
  - apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: LibvirtMachine
    name: from-pool
    uid: b5c6fa37-4ea7-478b-97fd-5566c8a77e6a
  resourceVersion: "523"
  uid: d3daf497-f856-4f45-9ce7-cfed1248ed90
spec:
  clusterName: claimed
  poolRef:
    apiGroup: ipam.cluster.x-k8s.io
    kind: InClusterIPPool
    name: lan
status:
  addressRef:
    name: from-pool-claim-0-0
