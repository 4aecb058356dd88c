apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: machine-api-provider-libvirt-nodes
rules:
  # The UID of kube-system identifies this cluster in its VMs' ownership metadata.
  - apiGroups: [""]
    resources: [namespaces]
    resourceNames: [kube-system]
    verbs: [get]
  # Other managers' Machines and clusters show which addresses of a range are taken.
  - apiGroups: [machine.openshift.io]
    resources: [machines]
    verbs: [list]
  - apiGroups: [infrastructure.cluster.x-k8s.io]
    resources: [libvirtmachines, libvirtclusters]
    verbs: [list]
  # Other namespaces' LibvirtHosts show which hypervisors are theirs, and which are cordoned.
  - apiGroups: [libvirtproviderconfig.openshift.io]
    resources: [libvirthosts]
    verbs: [list, watch]
  # A finalizer turns on the policy in config/guard.
  - apiGroups: [admissionregistration.k8s.io]
    resources: [validatingadmissionpolicies, validatingadmissionpolicybindings]
    resourceNames: [machine-api-provider-libvirt]
    verbs: [get, patch]
  # It names the budgets that hold up a drain.
  - apiGroups: [policy]
    resources: [poddisruptionbudgets]
    verbs: [list]
  # A saved standby's Node has the condition Suspended, and a woken one's Lease shows that its clock is right.
  - apiGroups: [""]
    resources: [nodes/status]
    verbs: [patch]
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [get]
  # The rest sets a Node's providerID and labels, and drains and removes a deleted Machine's Node.
  - apiGroups: [""]
    resources: [nodes]
    verbs: [get, list, watch, update, patch, delete]
  - apiGroups: [""]
    resources: [pods]
    verbs: [get, list]
  - apiGroups: [""]
    resources: [pods/eviction]
    verbs: [create]
  - apiGroups: [apps]
    resources: [daemonsets]
    verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: machine-api-provider-libvirt-nodes
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: machine-api-provider-libvirt-nodes}
subjects:
  - {kind: ServiceAccount, name: machine-api-provider-libvirt}
