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
