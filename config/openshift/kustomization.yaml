# For OpenShift on platform None or External, where the operator has installed
# the Machine API's CRDs and runs none of its controllers.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: openshift-machine-api
resources:
  - ../crd
  - ../rbac
  - ../manager
components:
  - ../components/standalone
  - ../components/webhook
  - ../components/service-ca
