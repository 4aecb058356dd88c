# Without these rights, Machines need a uri, and there are no persistent volumes.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: machine-api-provider-libvirt-hosts
rules:
  - apiGroups: [libvirtproviderconfig.openshift.io]
    resources: [libvirthosts]
    verbs: [list, watch, patch]
  - apiGroups: [libvirtproviderconfig.openshift.io]
    resources: [libvirthosts/status]
    verbs: [update]
  - apiGroups: [libvirtproviderconfig.openshift.io]
    resources: [libvirtvolumes]
    verbs: [get, list, watch, patch]
  - apiGroups: [libvirtproviderconfig.openshift.io]
    resources: [libvirtvolumes/status]
    verbs: [patch]
  # A finalizer keeps a host's credentials while its namespace is being deleted. config/secrets-policy allows no other change.
  - apiGroups: [""]
    resources: [secrets]
    verbs: [patch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: machine-api-provider-libvirt-hosts
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: machine-api-provider-libvirt-hosts}
subjects:
  - {kind: ServiceAccount, name: machine-api-provider-libvirt}
