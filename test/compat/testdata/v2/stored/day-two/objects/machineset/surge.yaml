apiVersion: machine.openshift.io/v1beta1
kind: MachineSet
metadata:
  annotations:
    capacity.cluster-autoscaler.kubernetes.io/cpu: "1"
    capacity.cluster-autoscaler.kubernetes.io/ephemeral-disk: 16886Mi
    capacity.cluster-autoscaler.kubernetes.io/gpu-count: "0"
    capacity.cluster-autoscaler.kubernetes.io/labels: kubernetes.io/arch=amd64
    capacity.cluster-autoscaler.kubernetes.io/memory: 16Mi
    libvirtproviderconfig.openshift.io/progress-deadline: 20m
    libvirtproviderconfig.openshift.io/published-capacity: '{"disk":"16886Mi"}'
    libvirtproviderconfig.openshift.io/rollout: RollingUpdate
    machine.openshift.io/GPU: "0"
    machine.openshift.io/memoryMb: "16"
    machine.openshift.io/vCPU: "1"
  creationTimestamp: "2026-12-30T10:51:03Z"
  generation: 2
  name: surge
  namespace: ${NAMESPACE}
  resourceVersion: "405"
  uid: f87c8a55-5487-45d4-8791-97f242652838
spec:
  replicas: 1
  selector:
    matchLabels:
      machine.openshift.io/cluster-api-cluster: lab-x7k2p
      machine.openshift.io/cluster-api-machineset: surge
  template:
    metadata:
      annotations:
        libvirtproviderconfig.openshift.io/restarted-at: "2026-12-30T10:51:48.330274212Z"
      labels:
        machine.openshift.io/cluster-api-cluster: lab-x7k2p
        machine.openshift.io/cluster-api-machineset: surge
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
              a: "true"
          kind: LibvirtMachineProviderConfig
          networkInterfaceAddress: 192.168.126.0/24
          networkInterfaceName: lab
          volume:
            baseVolumeID: halt
            poolName: lab
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-30T10:51:50Z"
    message: 1 of 1 Machines ready, 1 outdated, 1 to replace; waiting for the Node
      of surge-49qm6 to become Ready
    reason: Progressing
    severity: Info
    status: "False"
    type: MachinesUpToDate
  fullyLabeledReplicas: 1
  observedGeneration: 2
  readyReplicas: 1
  replicas: 1
