apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: LibvirtCluster
metadata:
  name: "${CLUSTER_NAME}"
spec:
  controlPlaneAddress:
    #include control-plane-address.yaml
  loadBalancer:
    size: ${LOAD_BALANCER_ADDRESSES:=0}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: LibvirtMachineTemplate
metadata:
  name: "${CLUSTER_NAME}-control-plane"
spec:
  template:
    spec:
      domainMemory: ${CONTROL_PLANE_MEMORY_MIB:=4096}
      domainVcpu: ${CONTROL_PLANE_VCPUS:=2}
      #include vm.yaml
---
apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: LibvirtMachineTemplate
metadata:
  name: "${CLUSTER_NAME}-workers"
spec:
  template:
    spec:
      domainMemory: ${WORKER_MEMORY_MIB:=4096}
      domainVcpu: ${WORKER_VCPUS:=2}
      #include vm.yaml
