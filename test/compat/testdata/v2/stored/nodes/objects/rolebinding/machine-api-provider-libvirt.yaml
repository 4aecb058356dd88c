apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  creationTimestamp: "2026-12-30T10:50:06Z"
  finalizers:
  - libvirtproviderconfig.openshift.io/in-use
  name: machine-api-provider-libvirt
  namespace: ${NAMESPACE}
  resourceVersion: "295"
  uid: 0ef50888-f439-47ed-bb4c-7b6b4fc02b3c
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: machine-api-provider-libvirt
subjects:
- kind: ServiceAccount
  name: machine-api-provider-libvirt
  namespace: machine-api
