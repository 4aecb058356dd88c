apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: libvirt-csi-sidecars
rules:
  # The plugin labels the Nodes that can have a volume.
  - apiGroups: [""]
    resources: [nodes]
    verbs: [get, list, watch, patch]
  - apiGroups: [""]
    resources: [persistentvolumes]
    verbs: [get, list, watch, create, patch, delete]
  - apiGroups: [""]
    resources: [persistentvolumeclaims]
    verbs: [get, list, watch, update]
  - apiGroups: [""]
    resources: [persistentvolumeclaims/status]
    verbs: [patch]
  # The resizer waits for a logical volume's pod to stop.
  - apiGroups: [""]
    resources: [pods]
    verbs: [list, watch]
  - apiGroups: ["", events.k8s.io]
    resources: [events]
    verbs: [create, patch]
  - apiGroups: [storage.k8s.io]
    resources: [storageclasses, csinodes, volumeattributesclasses]
    verbs: [get, list, watch]
  - apiGroups: [storage.k8s.io]
    resources: [volumeattachments]
    verbs: [get, list, watch, patch]
  - apiGroups: [storage.k8s.io]
    resources: [volumeattachments/status]
    verbs: [patch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: libvirt-csi-sidecars
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: libvirt-csi-sidecars}
subjects:
  - {kind: ServiceAccount, namespace: machine-api, name: libvirt-csi}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  namespace: machine-api
  name: libvirt-csi-election
rules:
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [get, create, update]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  namespace: machine-api
  name: libvirt-csi-election
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: libvirt-csi-election}
subjects:
  - {kind: ServiceAccount, namespace: machine-api, name: libvirt-csi}
