# The CSI driver and the StorageClass "libvirt", for the Machine API. Under Cluster API, the manager installs them.
# Its node plugin belongs in kube-system, so add it in a kustomization that does not set a namespace.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - controller.yaml
  - rbac.yaml
  - node.yaml
  - storageclass.yaml
replacements:
  - source: {kind: ServiceAccount, name: machine-api-provider-libvirt, fieldPath: metadata.namespace}
    targets:
      - select: {name: libvirt-csi, namespace: machine-api}
        fieldPaths: [metadata.namespace]
      - select: {name: libvirt-csi-election, namespace: machine-api}
        fieldPaths: [metadata.namespace]
      - select: {kind: RoleBinding, name: libvirt-csi}
        fieldPaths: [subjects.0.namespace]
      - select: {kind: RoleBinding, name: libvirt-csi-election}
        fieldPaths: [subjects.0.namespace]
      - select: {kind: ClusterRoleBinding, name: libvirt-csi-sidecars}
        fieldPaths: [subjects.0.namespace]
  - source: {kind: Deployment, name: machine-api-provider-libvirt, fieldPath: spec.template.spec.containers.0.image}
    targets:
      - select: {kind: Deployment, name: libvirt-csi}
        fieldPaths: [spec.template.spec.containers.0.image]
      - select: {kind: DaemonSet, name: libvirt-csi-node}
        fieldPaths: [spec.template.spec.containers.0.image]
