# Lets the manager issue a bootstrap token to each Machine. Read docs/design/security.md first.
# Its roles belong in other namespaces, so add it in a kustomization that does not set a namespace.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - rbac.yaml
patches:
  - target: {kind: Deployment, name: machine-api-provider-libvirt}
    patch: '[{"op": "add", "path": "/spec/template/spec/containers/0/args/-", "value": "--bootstrap-tokens"}]'
replacements:
  - source: {kind: ServiceAccount, name: machine-api-provider-libvirt, fieldPath: metadata.namespace}
    targets:
      - select: {kind: RoleBinding, name: machine-api-provider-libvirt-bootstrap-tokens}
        fieldPaths: [subjects.0.namespace]
