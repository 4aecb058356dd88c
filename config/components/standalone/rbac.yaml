apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: machine-api-provider-libvirt-standalone
rules:
  - apiGroups: [machine.openshift.io]
    resources: [machinehealthchecks]
    verbs: [list, watch]
  - apiGroups: [machine.openshift.io]
    resources: [machinehealthchecks/status]
    verbs: [patch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: machine-api-provider-libvirt-standalone
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: machine-api-provider-libvirt-standalone}
subjects:
  - {kind: ServiceAccount, name: machine-api-provider-libvirt}
