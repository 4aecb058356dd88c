apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T10:50:22Z"
  name: ignition
  namespace: ${NAMESPACE}
  resourceVersion: "247"
  uid: 374d5bda-db63-490c-90fe-55790357fd7b
stringData:
  userData: '{"ignition":{"version":"3.2.0"}}'
type: Opaque
