apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: LibvirtCluster
metadata:
  name: "${CLUSTER_NAME}"
spec:
  controlPlaneAddress:
    #include control-plane-address.yaml
  loadBalancer:
    size: ${LOAD_BALANCER_ADDRESSES:=0}
  volumes:
    #include volumes.yaml
