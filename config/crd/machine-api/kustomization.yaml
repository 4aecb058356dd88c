# `make generate` takes these from the vendored github.com/openshift/api (Apache-2.0).
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - machines.yaml
  - machinesets.yaml
  - machinehealthchecks.yaml
labels:
  - pairs: {libvirtproviderconfig.openshift.io/keep: "true"}
