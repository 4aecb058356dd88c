apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  creationTimestamp: "2026-12-30T10:50:04Z"
  finalizers:
  - ${NAMESPACE}.libvirtproviderconfig.openshift.io/in-use
  generation: 1
  labels:
    libvirtproviderconfig.openshift.io/keep: "true"
  name: machine-api-provider-libvirt
  resourceVersion: "291"
  uid: 5d3ef2dc-0878-40c4-8dc0-504164c3bc6c
spec:
  paramRef:
    name: machine-api-provider-libvirt
    parameterNotFoundAction: Allow
  policyName: machine-api-provider-libvirt
  validationActions:
  - Deny
