# Everything, for a cluster that has no Machine API: k3s, kubeadm and the like.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: machine-api
resources:
  - ../default
components:
  - ../components/standalone
