apiVersion: machine.openshift.io/v1beta1
kind: MachineSet
metadata:
  annotations:
    capacity.cluster-autoscaler.kubernetes.io/cpu: "1"
    capacity.cluster-autoscaler.kubernetes.io/ephemeral-disk: 16886Mi
    capacity.cluster-autoscaler.kubernetes.io/gpu-count: "0"
    capacity.cluster-autoscaler.kubernetes.io/labels: tier=old,kubernetes.io/arch=amd64
    capacity.cluster-autoscaler.kubernetes.io/memory: 16Mi
    libvirtproviderconfig.openshift.io/prefetch-image: "true"
    libvirtproviderconfig.openshift.io/published-capacity: '{"disk":"16886Mi","labels":["tier=old"]}'
    machine.openshift.io/GPU: "0"
    machine.openshift.io/memoryMb: "16"
    machine.openshift.io/vCPU: "1"
  creationTimestamp: "2026-12-30T10:51:05Z"
  generation: 1
  name: prefetching
  namespace: ${NAMESPACE}
  resourceVersion: "313"
  uid: 3322e18b-c69c-448e-adc9-a7e1e3f10771
spec:
  replicas: 0
  selector:
    matchLabels:
      machine.openshift.io/cluster-api-cluster: lab-x7k2p
      machine.openshift.io/cluster-api-machineset: prefetching
  template:
    metadata:
      labels:
        machine.openshift.io/cluster-api-cluster: lab-x7k2p
        machine.openshift.io/cluster-api-machineset: prefetching
    spec:
      lifecycleHooks: {}
      metadata:
        labels:
          tier: old
      providerSpec:
        value:
          apiVersion: libvirtproviderconfig.openshift.io/v1beta1
          domainMemory: 16
          domainVcpu: 1
          hostSelector:
            matchLabels:
              a: "true"
          kind: LibvirtMachineProviderConfig
          networkInterfaceAddress: 192.168.126.0/24
          networkInterfaceName: lab
          volume:
            image:
              sha256: 4031524b987b6dd1a35cb0ee7eeeadce76e9f19e102f8fba0314bd0b9df557ea
              url: ${IMAGE_SERVER}/latest
            poolName: lab
status:
  conditions:
  - lastTransitionTime: "2026-12-30T10:51:08Z"
    message: 1 of 1 hosts have the image 4031524b987b
    reason: Prefetched
    status: "True"
    type: ImagePrefetched
  observedGeneration: 1
