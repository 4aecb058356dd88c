# ../standalone with the webhook and monitoring. It needs cert-manager and the Prometheus operator.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: machine-api
resources:
  - ../standalone
components:
  - ../components/webhook
  - ../components/cert-manager
  - ../components/monitoring
