apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: machine-api-provider-libvirt
spec:
  selfSigned: {}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: machine-api-provider-libvirt-webhook
spec:
  secretName: machine-api-provider-libvirt-webhook
  dnsNames: [machine-api-provider-libvirt-webhook.machine-api.svc]
  issuerRef: {name: machine-api-provider-libvirt}
