apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  creationTimestamp: "2026-12-30T10:50:07Z"
  finalizers:
  - libvirtproviderconfig.openshift.io/in-use
  name: machine-api-provider-libvirt-standalone
  namespace: ${NAMESPACE}
  resourceVersion: "289"
  uid: f383d597-d69b-47bf-b5dd-e90fec79ae0c
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: machine-api-provider-libvirt-standalone
subjects:
- kind: ServiceAccount
  name: machine-api-provider-libvirt
  namespace: machine-api
