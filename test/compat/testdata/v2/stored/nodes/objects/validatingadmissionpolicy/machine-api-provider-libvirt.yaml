apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  creationTimestamp: "2026-12-30T10:50:04Z"
  finalizers:
  - ${NAMESPACE}.libvirtproviderconfig.openshift.io/in-use
  generation: 1
  labels:
    libvirtproviderconfig.openshift.io/keep: "true"
  name: machine-api-provider-libvirt
  resourceVersion: "284"
  uid: 6eb94ace-5c03-42d9-bd4b-a9e5433b3ca1
spec:
  failurePolicy: Ignore
  matchConstraints:
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector:
      matchLabels:
        libvirtproviderconfig.openshift.io/keep: "true"
    resourceRules:
    - apiGroups:
      - ""
      apiVersions:
      - v1
      operations:
      - DELETE
      resources:
      - namespaces
      scope: '*'
    - apiGroups:
      - apiextensions.k8s.io
      apiVersions:
      - v1
      operations:
      - DELETE
      resources:
      - customresourcedefinitions
      scope: '*'
  paramKind:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
  validations:
  - expression: '!has(params.metadata.finalizers) || !params.metadata.finalizers.exists(f,
      f.endsWith(''.libvirtproviderconfig.openshift.io/in-use''))'
    message: it is kept because libvirt Machines or LibvirtHosts exist, and their
      VMs are untouched. To remove those too, install the provider again, and delete
      the MachineSets, Machines and LibvirtHosts first
    reason: Forbidden
status: {}
