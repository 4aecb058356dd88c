apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - infrastructure.cluster.x-k8s.io_libvirtclusters.yaml
  - infrastructure.cluster.x-k8s.io_libvirtclustertemplates.yaml
  - infrastructure.cluster.x-k8s.io_libvirtmachines.yaml
  - infrastructure.cluster.x-k8s.io_libvirtmachinetemplates.yaml
labels:
  - pairs: {libvirtproviderconfig.openshift.io/keep: "true"}
