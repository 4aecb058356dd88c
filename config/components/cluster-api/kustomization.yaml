# Serves Cluster API beside the Machine API, in the manager's namespace. Install Cluster API itself first.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - ../../crd/cluster-api
  - ../../rbac/cluster-api
  - rbac.yaml
patches:
  - target: {kind: Deployment, name: machine-api-provider-libvirt}
    patch: '[{"op": "add", "path": "/spec/template/spec/containers/0/args/-", "value": "--cluster-api"}]'
  # clusterctl move only sees the objects of CRDs that have this label.
  - target: {kind: CustomResourceDefinition, name: "libvirt.*"}
    patch: '[{"op": "add", "path": "/metadata/labels/clusterctl.cluster.x-k8s.io", "value": ""}]'
