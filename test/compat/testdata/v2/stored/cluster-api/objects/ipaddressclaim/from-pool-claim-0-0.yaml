apiVersion: ipam.cluster.x-k8s.io/v1beta2
kind: IPAddressClaim
metadata:
  creationTimestamp: "2026-12-30T11:04:33Z"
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
    uid: cd41521b-b2c9-4a8b-b494-02042dfd4687
  resourceVersion: "509"
  uid: e75106cc-f297-4201-b626-68ba23844b4f
spec:
  clusterName: claimed
  poolRef:
    apiGroup: ipam.cluster.x-k8s.io
    kind: InClusterIPPool
    name: lan
status:
  addressRef:
    name: from-pool-claim-0-0
