# The admission webhook. It needs a certificate in the Secret that the patch
# names: add ../cert-manager or ../service-ca after it.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - webhook.yaml
patches:
  - target: {kind: Deployment, name: machine-api-provider-libvirt}
    patch: |
      - {op: add, path: /spec/template/spec/containers/0/args/-, value: --webhook-cert-dir=/etc/webhook}
      - {op: add, path: /spec/template/spec/containers/0/ports/-, value: {name: webhook, containerPort: 9443}}
      - {op: add, path: /spec/template/spec/containers/0/volumeMounts/-, value: {name: webhook, mountPath: /etc/webhook, readOnly: true}}
      - {op: add, path: /spec/template/spec/volumes/-, value: {name: webhook, secret: {secretName: machine-api-provider-libvirt-webhook}}}
