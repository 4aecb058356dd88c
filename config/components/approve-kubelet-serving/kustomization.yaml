# Lets the manager approve the serving certificates of its Machines' kubelets.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - rbac.yaml
patches:
  - target: {kind: Deployment, name: machine-api-provider-libvirt}
    patch: '[{"op": "add", "path": "/spec/template/spec/containers/0/args/-", "value": "--approve-kubelet-serving"}]'
replacements:
  - source: {kind: ServiceAccount, name: machine-api-provider-libvirt, fieldPath: metadata.namespace}
    targets:
      - select: {kind: ClusterRoleBinding, name: machine-api-provider-libvirt-approve-kubelet-serving}
        fieldPaths: [subjects.0.namespace]
