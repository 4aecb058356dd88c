# Runs the MachineSet, nodelink and MachineHealthCheck controllers in our manager.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - rbac.yaml
patches:
  - target: {kind: Deployment, name: machine-api-provider-libvirt}
    patch: '[{"op": "add", "path": "/spec/template/spec/containers/0/args/-", "value": "--standalone"}]'
