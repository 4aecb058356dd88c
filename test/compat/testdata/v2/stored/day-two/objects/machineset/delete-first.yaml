apiVersion: machine.openshift.io/v1beta1
kind: MachineSet
metadata:
  annotations:
    capacity.cluster-autoscaler.kubernetes.io/cpu: "2"
    capacity.cluster-autoscaler.kubernetes.io/ephemeral-disk: 16886Mi
    capacity.cluster-autoscaler.kubernetes.io/gpu-count: "0"
    capacity.cluster-autoscaler.kubernetes.io/labels: kubernetes.io/arch=amd64
    capacity.cluster-autoscaler.kubernetes.io/memory: 16Mi
    libvirtproviderconfig.openshift.io/max-surge: "0"
    libvirtproviderconfig.openshift.io/max-unavailable: "1"
    libvirtproviderconfig.openshift.io/published-capacity: '{"disk":"16886Mi"}'
    libvirtproviderconfig.openshift.io/rollout: RollingUpdate
    machine.openshift.io/GPU: "0"
    machine.openshift.io/memoryMb: "16"
    machine.openshift.io/vCPU: "2"
  creationTimestamp: "2026-12-30T10:51:04Z"
  generation: 2
  name: delete-first
  namespace: ${NAMESPACE}
  resourceVersion: "462"
  uid: 51daaa1f-10da-4764-a6eb-777f1df3fb73
spec:
  replicas: 1
  selector:
    matchLabels:
      machine.openshift.io/cluster-api-cluster: lab-x7k2p
      machine.openshift.io/cluster-api-machineset: delete-first
  template:
    metadata:
      labels:
        machine.openshift.io/cluster-api-cluster: lab-x7k2p
        machine.openshift.io/cluster-api-machineset: delete-first
    spec:
      lifecycleHooks: {}
      metadata: {}
      providerSpec:
        value:
          apiVersion: libvirtproviderconfig.openshift.io/v1beta1
          domainMemory: 16
          domainVcpu: 2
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
  conditions:
  - lastTransitionTime: "2026-12-30T10:52:04Z"
    message: '0 of 1 Machines ready, 0 outdated, 0 to replace; waiting for delete-first-lqjs2
      to be deleted: its deletion waits for the preTerminate hook hold of samples'
    reason: Progressing
    severity: Info
    status: "False"
    type: MachinesUpToDate
  fullyLabeledReplicas: 1
  observedGeneration: 2
  replicas: 1
