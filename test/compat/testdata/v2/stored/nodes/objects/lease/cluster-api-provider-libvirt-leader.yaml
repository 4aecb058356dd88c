apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-30T10:50:19Z"
  labels:
    libvirtproviderconfig.openshift.io/watched-namespace: ${NAMESPACE}
  name: cluster-api-provider-libvirt-leader
  namespace: ${NAMESPACE}
  resourceVersion: "388"
  uid: 2fc275c7-d674-4418-8b22-be1d78191867
spec:
  acquireTime: "2026-12-30T10:51:24.958744Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 0
  renewTime: "2026-12-30T10:51:24.958744Z"
