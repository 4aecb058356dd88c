# The provider and the Machine API's CRDs, for the Machines of one namespace.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: machine-api
resources:
  - namespace.yaml
  - ../crd/machine-api
  - ../rbac
  - ../manager
