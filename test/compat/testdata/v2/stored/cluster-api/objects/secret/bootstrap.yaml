apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T11:04:04Z"
  name: bootstrap
  namespace: ${NAMESPACE}
  resourceVersion: "342"
  uid: 0504bb4a-954e-4203-95c4-8cff7cc1c4c8
stringData:
  value: |
    #cloud-config
    runcmd: ['true']
type: Opaque
