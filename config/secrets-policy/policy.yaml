# RBAC cannot limit a right to one type of Secret, or to a Secret's metadata. This policy does, for a ServiceAccount of the
# manager's name in any namespace. It grants nothing, and does not apply to anyone else.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: machine-api-provider-libvirt-secrets
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - {apiGroups: [""], apiVersions: [v1], resources: [secrets], operations: [CREATE, UPDATE, DELETE]}
      - {apiGroups: [rbac.authorization.k8s.io], apiVersions: [v1], resources: [rolebindings], operations: [UPDATE]}
  matchConditions:
    - name: is-the-manager
      expression: |-
        request.userInfo.username.startsWith('system:serviceaccount:') &&
        request.userInfo.username.endsWith(':machine-api-provider-libvirt')
  variables:
    - name: isSecret
      expression: request.resource.resource == 'secrets'
    # The Secret before and after the request, as far as it exists.
    - name: versions
      expression: "[dyn(oldObject), dyn(object)].filter(s, s != null)"
    - name: isOwnToken
      expression: |-
        request.namespace == 'kube-system' && variables.versions.all(s,
          s.type == 'bootstrap.kubernetes.io/token' && s.metadata.name.startsWith('bootstrap-token-') &&
          'libvirtproviderconfig.openshift.io/machine-namespace' in s.metadata.?labels.orValue({}))
    # Only the component bootstrap-tokens grants this.
    - name: issuesTokens
      expression: authorizer.group('').resource('secrets').namespace('kube-system').check('create').allowed()
    # The groups are in base64. They are those of kubeadm's and k3s's joining nodes:
    # system:bootstrappers:kubeadm:default-node-token,system:bootstrappers:k3s:default-node-token
    - name: onlyJoinsANode
      expression: |-
        object == null || ('expiration' in object.data && object.data['expiration'] != '' &&
          object.data[?'auth-extra-groups'].orValue('') ==
          'c3lzdGVtOmJvb3RzdHJhcHBlcnM6a3ViZWFkbTpkZWZhdWx0LW5vZGUtdG9rZW4sc3lzdGVtOmJvb3RzdHJhcHBlcnM6azNzOmRlZmF1bHQtbm9kZS10b2tlbg==')
    - name: keepsContent
      expression: |-
        request.operation == 'UPDATE' &&
        object.?data == oldObject.?data && object.?immutable == oldObject.?immutable &&
        object.metadata.?annotations == oldObject.metadata.?annotations &&
        object.metadata.?ownerReferences == oldObject.metadata.?ownerReferences
    - name: keepsOthersFinalizers
      expression: |-
        object.metadata.?finalizers.orValue([]).filter(f, f != 'libvirtproviderconfig.openshift.io/in-use') ==
        oldObject.metadata.?finalizers.orValue([]).filter(f, f != 'libvirtproviderconfig.openshift.io/in-use')
    - name: keepsOthersLabels
      expression: |-
        variables.versions.all(s, s.metadata.?labels.orValue({}).all(key, key == 'clusterctl.cluster.x-k8s.io/move' ||
          object.metadata.?labels[?key] == oldObject.metadata.?labels[?key]))
    - name: mayHoldCredentials
      expression: request.namespace != 'kube-system' || request.userInfo.username.startsWith('system:serviceaccount:kube-system:')
  validations:
    - expression: |-
        !variables.isSecret ||
        (variables.isOwnToken && variables.issuesTokens && variables.onlyJoinsANode) ||
        (variables.mayHoldCredentials && variables.keepsContent && variables.keepsOthersFinalizers && variables.keepsOthersLabels)
      reason: Forbidden
      message: the manager may only write its own bootstrap tokens, and its own finalizer and label on a host's credentials
    # It could otherwise pass its roles to an account that this policy does not cover.
    - expression: variables.isSecret || object.?subjects == oldObject.?subjects
      reason: Forbidden
      message: the manager may not change whom a RoleBinding is for
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: machine-api-provider-libvirt-secrets
spec:
  policyName: machine-api-provider-libvirt-secrets
  validationActions: [Deny]
