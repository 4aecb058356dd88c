apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T11:03:37Z"
  name: ignition
  namespace: ${NAMESPACE}
  resourceVersion: "243"
  uid: 2aee7baa-0919-4a44-a733-63a087a12d10
stringData:
  userData: '{"ignition":{"version":"3.2.0"}}'
type: Opaque
