apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T10:50:40Z"
  finalizers:
  - libvirtproviderconfig.openshift.io/in-use
  name: login
  namespace: ${NAMESPACE}
  resourceVersion: "306"
  uid: 7fbd6935-6323-4e3d-8696-57e383d9687c
stringData:
  known_hosts: "0000000000000000"
  ssh-privatekey: "0000000000000000"
type: Opaque
