apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: machine-api-provider-libvirt-standalone
rules:
  - apiGroups: [machine.openshift.io]
    resources: [machines]
    verbs: [create, delete]
  - apiGroups: [machine.openshift.io]
    resources: [machinesets/status, machinehealthchecks/status]
    verbs: [patch]
  # OpenShift requires this to set an owner reference with blockOwnerDeletion.
  - apiGroups: [machine.openshift.io]
    resources: [machinesets/finalizers]
    verbs: [update]
  - apiGroups: [machine.openshift.io]
    resources: [machinehealthchecks]
    verbs: [list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: machine-api-provider-libvirt-standalone
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: machine-api-provider-libvirt-standalone}
subjects:
  - {kind: ServiceAccount, name: machine-api-provider-libvirt}
