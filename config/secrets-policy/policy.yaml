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
---
# The right to create a Deployment or a RoleBinding would be the right to do anything. This leaves the manager only what it
# needs to run the CSI controller plugin for a workload cluster.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: machine-api-provider-libvirt-csi
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - {apiGroups: [apps], apiVersions: [v1], resources: [deployments], operations: [CREATE, UPDATE]}
      - {apiGroups: [""], apiVersions: [v1], resources: [serviceaccounts], operations: [CREATE, UPDATE]}
      - {apiGroups: [rbac.authorization.k8s.io], apiVersions: [v1], resources: [roles], operations: [CREATE, UPDATE]}
      - {apiGroups: [rbac.authorization.k8s.io], apiVersions: [v1], resources: [rolebindings], operations: [CREATE]}
  matchConditions:
    - name: is-the-manager
      expression: |-
        request.userInfo.username.startsWith('system:serviceaccount:') &&
        request.userInfo.username.endsWith(':machine-api-provider-libvirt')
  variables:
    - name: kind
      expression: request.kind.kind
    - name: pod
      expression: dyn(object).spec.template.spec
  validations:
    - expression: object.metadata.name.endsWith('-libvirt-csi')
      reason: Forbidden
      message: the manager may only write the objects of a cluster's CSI controller plugin
    - expression: |-
        variables.kind != 'Role' ||
        dyn(object).rules.all(r, r.apiGroups == ['libvirtproviderconfig.openshift.io'] && r.resources == ['libvirtvolumes'])
      reason: Forbidden
      message: the manager may only grant access to LibvirtVolumes
    - expression: |-
        variables.kind != 'RoleBinding' || (dyn(object).roleRef.kind == 'Role' && dyn(object).roleRef.name == object.metadata.name)
      reason: Forbidden
      message: the manager may only bind the Role of the same name
    - expression: |-
        variables.kind != 'Deployment' || (
          variables.pod.serviceAccountName == object.metadata.name && !has(variables.pod.initContainers) &&
          !variables.pod.?hostNetwork.orValue(false) && !variables.pod.?hostPID.orValue(false) && !variables.pod.?hostIPC.orValue(false) &&
          variables.pod.volumes.all(v, has(v.emptyDir) || (has(v.secret) && v.secret.secretName.endsWith('-kubeconfig'))) &&
          variables.pod.containers.all(c, !c.securityContext.allowPrivilegeEscalation && !has(c.securityContext.capabilities.add)))
      reason: Forbidden
      message: the manager may only run an unprivileged pod, under the account of the same name
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: machine-api-provider-libvirt-csi
spec:
  policyName: machine-api-provider-libvirt-csi
  validationActions: [Deny]
