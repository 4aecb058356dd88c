apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: LibvirtCluster
metadata: {name: lab}
spec:
  hostSelector:
    matchLabels: {rack: one}
  controlPlaneAddress:
    addressRange: 192.0.2.100-192.0.2.149/24
