# The webhook's certificate, from cert-manager, in the namespace machine-api.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - certificate.yaml
patches:
  - target: {kind: ValidatingWebhookConfiguration}
    patch: |
      - op: add
        path: /metadata/annotations
        value: {cert-manager.io/inject-ca-from: machine-api/machine-api-provider-libvirt-webhook}
