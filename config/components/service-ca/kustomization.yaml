# The webhook's certificate, from OpenShift's service CA.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
  - target: {kind: Service, name: machine-api-provider-libvirt-webhook}
    patch: |
      - op: add
        path: /metadata/annotations
        value: {service.beta.openshift.io/serving-cert-secret-name: machine-api-provider-libvirt-webhook}
  - target: {kind: ValidatingWebhookConfiguration}
    patch: |
      - op: add
        path: /metadata/annotations
        value: {service.beta.openshift.io/inject-cabundle: "true"}
