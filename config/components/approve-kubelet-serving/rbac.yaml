apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: machine-api-provider-libvirt-approve-kubelet-serving
rules:
  - apiGroups: [certificates.k8s.io]
    resources: [certificatesigningrequests]
    verbs: [list, watch]
  - apiGroups: [certificates.k8s.io]
    resources: [certificatesigningrequests/approval]
    verbs: [update]
  - apiGroups: [certificates.k8s.io]
    resources: [signers]
    resourceNames: [kubernetes.io/kubelet-serving]
    verbs: [approve]
  # A request has no namespace, so its events go to the namespace default.
  - apiGroups: [""]
    resources: [events]
    verbs: [create, patch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: machine-api-provider-libvirt-approve-kubelet-serving
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: machine-api-provider-libvirt-approve-kubelet-serving}
subjects:
  - {kind: ServiceAccount, namespace: machine-api, name: machine-api-provider-libvirt}
