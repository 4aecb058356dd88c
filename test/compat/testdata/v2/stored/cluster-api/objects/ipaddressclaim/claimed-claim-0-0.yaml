apiVersion: ipam.cluster.x-k8s.io/v1beta2
kind: IPAddressClaim
metadata:
  creationTimestamp: "2026-12-30T11:04:27Z"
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
    uid: e00f8f00-4251-405e-883c-c17f6b00a30c
  resourceVersion: "478"
  uid: 5cc78a86-3d76-4ba2-951f-4d1bf22e823f
spec:
  clusterName: claimed
  poolRef:
    apiGroup: ipam.cluster.x-k8s.io
    kind: InClusterIPPool
    name: lan
status:
  addressRef:
    name: claimed-claim-0-0
