apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  namespace: kube-system
  name: machine-api-provider-libvirt-bootstrap-tokens
rules:
  # config/secrets-policy limits all of this to the manager's own tokens. No policy can limit get and list, and a patch can
  # be made to quote a Secret. So the manager finds its tokens with a dry run of deletecollection.
  - apiGroups: [""]
    resources: [secrets]
    verbs: [create, update, delete, deletecollection]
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
