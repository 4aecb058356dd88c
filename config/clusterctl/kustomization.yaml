# What clusterctl init installs: Cluster API alone, in all namespaces. clusterctl brings cert-manager, and adds its own labels.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: libvirt-system
labels:
  - pairs: {cluster.x-k8s.io/provider: infrastructure-libvirt}
resources:
  - rbac.yaml
  - ../crd
  - ../crd/cluster-api
  - ../rbac/cluster-api
  - ../secrets-policy
  - ../manager
components:
  - ../components/webhook
  - ../components/cert-manager
patches:
  - target: {kind: Deployment, name: machine-api-provider-libvirt}
    patch: |
      - {op: add, path: /spec/template/spec/containers/0/args/-, value: --cluster-api}
      - {op: remove, path: /spec/template/spec/containers/0/env/0}
  # Under their own names, they stay when another installation in the cluster is removed.
  - target: {kind: ValidatingAdmissionPolicy, name: machine-api-provider-libvirt-secrets}
    patch: '[{"op": "replace", "path": "/metadata/name", "value": "machine-api-provider-libvirt-cluster-api-secrets"}]'
  - target: {kind: ValidatingAdmissionPolicyBinding, name: machine-api-provider-libvirt-secrets}
    patch: |
      - {op: replace, path: /metadata/name, value: machine-api-provider-libvirt-cluster-api-secrets}
      - {op: replace, path: /spec/policyName, value: machine-api-provider-libvirt-cluster-api-secrets}
  - target: {kind: ValidatingAdmissionPolicy, name: machine-api-provider-libvirt-csi}
    patch: '[{"op": "replace", "path": "/metadata/name", "value": "machine-api-provider-libvirt-cluster-api-csi"}]'
  - target: {kind: ValidatingAdmissionPolicyBinding, name: machine-api-provider-libvirt-csi}
    patch: |
      - {op: replace, path: /metadata/name, value: machine-api-provider-libvirt-cluster-api-csi}
      - {op: replace, path: /spec/policyName, value: machine-api-provider-libvirt-cluster-api-csi}
  # Without the policy in ../guard, the label that turns it on has no use.
  - target: {kind: CustomResourceDefinition}
    patch: '[{"op": "remove", "path": "/metadata/labels/libvirtproviderconfig.openshift.io~1keep"}]'
  - target: {kind: Certificate}
    patch: '[{"op": "replace", "path": "/spec/dnsNames", "value": ["machine-api-provider-libvirt-webhook.libvirt-system.svc"]}]'
  - target: {kind: ValidatingWebhookConfiguration}
    patch: |
      - {op: replace, path: /metadata/name, value: machine-api-provider-libvirt-cluster-api}
      - {op: replace, path: /metadata/annotations/cert-manager.io~1inject-ca-from, value: libvirt-system/machine-api-provider-libvirt-webhook}
      - {op: replace, path: /webhooks/0/clientConfig/service/namespace, value: libvirt-system}
      - {op: test, path: /webhooks/0/rules/0/apiGroups/0, value: machine.openshift.io}
      - {op: remove, path: /webhooks/0/rules/0}
