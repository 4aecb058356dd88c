apiVersion: machine.openshift.io/v1beta1
kind: MachineSet
metadata:
  annotations:
    capacity.cluster-autoscaler.kubernetes.io/cpu: "1"
    capacity.cluster-autoscaler.kubernetes.io/ephemeral-disk: 16886Mi
    capacity.cluster-autoscaler.kubernetes.io/gpu-count: "0"
    capacity.cluster-autoscaler.kubernetes.io/labels: kubernetes.io/arch=amd64
    capacity.cluster-autoscaler.kubernetes.io/memory: 16Mi
    libvirtproviderconfig.openshift.io/published-capacity: '{"disk":"16886Mi"}'
    machine.openshift.io/GPU: "0"
    machine.openshift.io/memoryMb: "16"
    machine.openshift.io/vCPU: "1"
  creationTimestamp: "2026-12-30T10:51:04Z"
  generation: 1
  name: drained
  namespace: ${NAMESPACE}
  resourceVersion: "483"
  uid: ced976c7-057e-48f8-8cc3-d12e9d178d86
spec:
  replicas: 1
  selector:
    matchLabels:
      machine.openshift.io/cluster-api-cluster: lab-x7k2p
      machine.openshift.io/cluster-api-machineset: drained
  template:
    metadata:
      labels:
        machine.openshift.io/cluster-api-cluster: lab-x7k2p
        machine.openshift.io/cluster-api-machineset: drained
    spec:
      lifecycleHooks: {}
      metadata: {}
      providerSpec:
        value:
          apiVersion: libvirtproviderconfig.openshift.io/v1beta1
          domainMemory: 16
          domainVcpu: 1
          hostSelector:
            matchLabels:
              draining: "true"
          kind: LibvirtMachineProviderConfig
          networkInterfaceAddress: 192.168.126.0/24
          networkInterfaceName: lab
          volume:
            baseVolumeID: halt
            poolName: lab
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-30T10:52:12Z"
    message: 1 of 1 Machines ready, 0 outdated, 1 to replace; waiting for the Node
      of drained-vmntq to become Ready
    reason: Progressing
    severity: Info
    status: "False"
    type: MachinesUpToDate
  fullyLabeledReplicas: 1
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
