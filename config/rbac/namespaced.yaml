apiVersion: v1
kind: ServiceAccount
metadata:
  name: machine-api-provider-libvirt
---
# A ClusterRole only so that it can be bound in more namespaces. It is bound in one.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: machine-api-provider-libvirt
rules:
  # It creates and deletes Machines to replace them, and deletes those of a retired host.
  - apiGroups: [machine.openshift.io]
    resources: [machines]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [machine.openshift.io]
    resources: [machines/status, machinesets/status]
    verbs: [patch]
  - apiGroups: [machine.openshift.io]
    resources: [machinesets]
    verbs: [get, list, watch, patch]
  - apiGroups: [""]
    resources: [secrets]
    verbs: [get]
  # It records what a deleted Machine leaves on a host.
  - apiGroups: [""]
    resources: [configmaps]
    verbs: [create, delete]
  - apiGroups: [""]
    resources: [events]
    verbs: [create, patch]
  - apiGroups: [ipam.cluster.x-k8s.io]
    resources: [ipaddressclaims]
    verbs: [get, create, update, delete]
  - apiGroups: [ipam.cluster.x-k8s.io]
    resources: [ipaddresses]
    verbs: [get]
  # OpenShift requires this to make a Machine the owner of an IPAddressClaim, and a MachineSet that of a Machine.
  - apiGroups: [machine.openshift.io]
    resources: [machines/finalizers, machinesets/finalizers]
    verbs: [update]
  # A finalizer keeps the lease while a namespace that the manager serves is being deleted.
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [get, create, update, patch]
  # A finalizer keeps the manager's own bindings while a namespace that it serves is being deleted.
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [rolebindings]
    resourceNames:
      - machine-api-provider-libvirt
      - machine-api-provider-libvirt-hosts
      - machine-api-provider-libvirt-standalone
      - machine-api-provider-libvirt-cluster-api
    verbs: [get, patch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: machine-api-provider-libvirt
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: machine-api-provider-libvirt}
subjects:
  - {kind: ServiceAccount, name: machine-api-provider-libvirt}
