apiVersion: v1
kind: Namespace
metadata:
  name: libvirt-system
  labels:
    pod-security.kubernetes.io/enforce: restricted
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: machine-api-provider-libvirt
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: machine-api-provider-libvirt-cluster-api
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: machine-api-provider-libvirt-cluster-api}
subjects:
  - {kind: ServiceAccount, name: machine-api-provider-libvirt}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: machine-api-provider-libvirt-installation
rules:
  # The UID of kube-system identifies this cluster in its VMs' ownership metadata.
  - apiGroups: [""]
    resources: [namespaces]
    resourceNames: [kube-system]
    verbs: [get]
  # Another manager's Machines show which addresses of a range are taken.
  - apiGroups: [machine.openshift.io]
    resources: [machines]
    verbs: [list]
  # --diagnostics-address checks who asks for the metrics.
  - apiGroups: [authentication.k8s.io]
    resources: [tokenreviews]
    verbs: [create]
  - apiGroups: [authorization.k8s.io]
    resources: [subjectaccessreviews]
    verbs: [create]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: machine-api-provider-libvirt-installation
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: machine-api-provider-libvirt-installation}
subjects:
  - {kind: ServiceAccount, name: machine-api-provider-libvirt}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: machine-api-provider-libvirt-leader-election
rules:
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [get, create, update]
  # Its own pod names the image for the CSI driver.
  - apiGroups: [""]
    resources: [pods]
    verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: machine-api-provider-libvirt-leader-election
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: machine-api-provider-libvirt-leader-election}
subjects:
  - {kind: ServiceAccount, name: machine-api-provider-libvirt}
