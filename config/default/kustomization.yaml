# The provider alone, with all CRDs. Something else must run the Machine API's
# other controllers: if nothing does, use ../standalone.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: machine-api
resources:
  - namespace.yaml
  - ../crd/machine-api
  - ../crd
  - ../guard
  - ../rbac
  - ../manager
