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
