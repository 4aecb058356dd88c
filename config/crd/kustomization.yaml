apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - libvirtproviderconfig.openshift.io_libvirthosts.yaml
  - libvirtproviderconfig.openshift.io_libvirtvolumes.yaml
labels:
  - pairs: {libvirtproviderconfig.openshift.io/keep: "true"}
