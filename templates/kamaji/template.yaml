apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: "${CLUSTER_NAME}"
spec:
  #include cluster-network.yaml
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: LibvirtCluster, name: "${CLUSTER_NAME}"}
  controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: KamajiControlPlane, name: "${CLUSTER_NAME}-control-plane"}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: LibvirtCluster
metadata:
  name: "${CLUSTER_NAME}"
# The control plane supplies the endpoint.
spec: {}
---
#include worker-vms.yaml
---
apiVersion: controlplane.cluster.x-k8s.io/v1alpha2
kind: KamajiControlPlane
metadata:
  name: "${CLUSTER_NAME}-control-plane"
spec:
  replicas: ${CONTROL_PLANE_MACHINE_COUNT}
  version: "${KUBERNETES_VERSION}"
  dataStoreName: "${KAMAJI_DATASTORE:=default}"
  addons:
    coreDNS: {}
    kubeProxy: {}
    # The API server's pods have no route to the cluster's pods and Services.
    konnectivity: {}
  kubelet:
    cgroupfs: systemd
    preferredAddressTypes: [InternalIP, Hostname]
  network:
    serviceType: LoadBalancer
---
#include kubeadm-workers.yaml
---
#include worker-health-check.yaml
