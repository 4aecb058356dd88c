# Deleting the CRDs or the manager's namespace would delete every Machine, and leave no manager to finish
# that. So this policy refuses it while a manager has Machines or LibvirtHosts. A manager shows that with
# a finalizer on both objects here, which also keeps them in effect if they are deleted.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: machine-api-provider-libvirt
  labels:
    libvirtproviderconfig.openshift.io/keep: "true"
spec:
  failurePolicy: Ignore
  paramKind: {apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicyBinding}
  matchConstraints:
    objectSelector:
      matchLabels:
        libvirtproviderconfig.openshift.io/keep: "true"
    resourceRules:
      - {apiGroups: [""], apiVersions: [v1], resources: [namespaces], operations: [DELETE]}
      - {apiGroups: [apiextensions.k8s.io], apiVersions: [v1], resources: [customresourcedefinitions], operations: [DELETE]}
  validations:
    - expression: >-
        !has(params.metadata.finalizers) ||
        !params.metadata.finalizers.exists(f, f.endsWith('.libvirtproviderconfig.openshift.io/in-use'))
      reason: Forbidden
      message: >-
        it is kept because libvirt Machines, LibvirtVolumes or LibvirtHosts exist, and their VMs and data are untouched.
        To remove those too, install the provider again, and delete the MachineSets, Machines, LibvirtVolumes and LibvirtHosts first
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: machine-api-provider-libvirt
  labels:
    libvirtproviderconfig.openshift.io/keep: "true"
spec:
  policyName: machine-api-provider-libvirt
  validationActions: [Deny]
  paramRef: {name: machine-api-provider-libvirt, parameterNotFoundAction: Allow}
