apiVersion: networking.k8s.io/v1
kind: IPAddress
metadata:
  creationTimestamp: "2026-12-30T10:49:56Z"
  labels:
    ipaddress.kubernetes.io/ip-family: IPv4
    ipaddress.kubernetes.io/managed-by: ipallocator.k8s.io
  name: 10.0.0.1
  resourceVersion: "198"
  uid: 63e3928c-3f6d-46d4-b2bd-203628fec66f
spec:
  parentRef:
    name: kubernetes
    namespace: default
    resource: services
