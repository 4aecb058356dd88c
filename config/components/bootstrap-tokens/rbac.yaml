apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  namespace: kube-system
  name: machine-api-provider-libvirt-bootstrap-tokens
rules:
  # RBAC cannot limit this to one type of Secret.
  - apiGroups: [""]
    resources: [secrets]
    verbs: [get, list, create, patch, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  namespace: kube-system
  name: machine-api-provider-libvirt-bootstrap-tokens
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: machine-api-provider-libvirt-bootstrap-tokens}
subjects:
  - {kind: ServiceAccount, namespace: machine-api, name: machine-api-provider-libvirt}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  namespace: kube-public
  name: machine-api-provider-libvirt-bootstrap-tokens
rules:
  # These have the API server's address and CA.
  - apiGroups: [""]
    resources: [configmaps]
    resourceNames: [cluster-info, kube-root-ca.crt]
    verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  namespace: kube-public
  name: machine-api-provider-libvirt-bootstrap-tokens
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: machine-api-provider-libvirt-bootstrap-tokens}
subjects:
  - {kind: ServiceAccount, namespace: machine-api, name: machine-api-provider-libvirt}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  namespace: default
  name: machine-api-provider-libvirt-bootstrap-tokens
rules:
  # This has the API server's address where there is no cluster-info.
  - apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
    resourceNames: [kubernetes]
    verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  namespace: default
  name: machine-api-provider-libvirt-bootstrap-tokens
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: machine-api-provider-libvirt-bootstrap-tokens}
subjects:
  - {kind: ServiceAccount, namespace: machine-api, name: machine-api-provider-libvirt}
