apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: LibvirtCluster
metadata:
  name: "${CLUSTER_NAME}"
spec:
  # Talos's configuration cannot read the meta-data, so the address must be known before it is written.
  controlPlaneEndpoint:
    host: "${CONTROL_PLANE_ENDPOINT_IP}"
  volumes:
    #include volumes.yaml
