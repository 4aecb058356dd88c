apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T10:51:42Z"
  name: bootstrap
  namespace: ${NAMESPACE}
  resourceVersion: "356"
  uid: 05757774-69f0-448c-87e9-a3652a38b82f
stringData:
  value: |
    #cloud-config
    runcmd: ['true']
type: Opaque
