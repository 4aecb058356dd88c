# From OpenShift 4.20, a NetworkPolicy in this namespace denies what no other one allows.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: machine-api-provider-libvirt
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: machine-api-provider-libvirt
  policyTypes: [Ingress, Egress]
  # The API server calls the webhook from the host network, which no pod selector matches.
  ingress:
    - ports:
        - {protocol: TCP, port: webhook}
        - {protocol: TCP, port: metrics}
        - {protocol: TCP, port: health}
  # Hosts and image servers can have any address and port.
  egress:
    - {}
