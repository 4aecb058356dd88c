apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T10:50:40Z"
  name: join
  namespace: ${NAMESPACE}
  resourceVersion: "275"
  uid: 3ca91468-074d-4836-8fb7-dbd9195d408b
stringData:
  userData: |
    #!/bin/sh
    join {{ .APIServer }} {{ .BootstrapToken }}
type: Opaque
