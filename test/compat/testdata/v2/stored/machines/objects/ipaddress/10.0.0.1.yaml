apiVersion: networking.k8s.io/v1
kind: IPAddress
metadata:
  creationTimestamp: "2026-12-30T10:49:53Z"
  labels:
    ipaddress.kubernetes.io/ip-family: IPv4
    ipaddress.kubernetes.io/managed-by: ipallocator.k8s.io
  name: 10.0.0.1
  resourceVersion: "198"
  uid: 3aa78fe1-321e-4959-96ad-cdcf5cd71597
spec:
  parentRef:
    name: kubernetes
    namespace: default
    resource: services
