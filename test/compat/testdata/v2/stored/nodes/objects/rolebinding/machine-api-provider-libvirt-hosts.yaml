apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  creationTimestamp: "2026-12-30T10:50:06Z"
  finalizers:
  - libvirtproviderconfig.openshift.io/in-use
  name: machine-api-provider-libvirt-hosts
  namespace: ${NAMESPACE}
  resourceVersion: "292"
  uid: ffcfbb88-759a-4f1e-9874-55b64c4f8037
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: machine-api-provider-libvirt-hosts
subjects:
- kind: ServiceAccount
  name: machine-api-provider-libvirt
  namespace: machine-api
