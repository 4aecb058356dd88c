apiVersion: ipam.cluster.x-k8s.io/v1beta2
kind: IPAddressClaim
metadata:
  creationTimestamp: "2026-12-30T10:52:17Z"
  finalizers:
  - machine.openshift.io/ip-claim-protection
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: claimed
  name: claimed-claim-0-0
  namespace: ${NAMESPACE}
  ownerReferences:
  - apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: LibvirtCluster
    name: claimed
    uid: f01bb664-f2f4-492a-bc3f-9bb048717732
  resourceVersion: "490"
  uid: c9b742c4-aab7-4811-865d-4195300212a9
spec:
  clusterName: claimed
  poolRef:
    apiGroup: ipam.cluster.x-k8s.io
    kind: InClusterIPPool
    name: lan
status:
  addressRef:
    name: claimed-claim-0-0
