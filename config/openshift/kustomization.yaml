# For OpenShift where the operator has installed the Machine API's CRDs and runs
# none of its controllers: on platform None or External, and on libvirt from 4.22.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: openshift-machine-api
resources:
  - ../crd
  - ../guard
  - ../rbac
  - ../manager
  - network-policy.yaml
components:
  - ../components/standalone
  - ../components/webhook
  - ../components/service-ca
