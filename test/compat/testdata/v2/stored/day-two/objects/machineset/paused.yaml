apiVersion: machine.openshift.io/v1beta1
kind: MachineSet
metadata:
  annotations:
    capacity.cluster-autoscaler.kubernetes.io/cpu: "2"
    capacity.cluster-autoscaler.kubernetes.io/ephemeral-disk: 16886Mi
    capacity.cluster-autoscaler.kubernetes.io/gpu-count: "0"
    capacity.cluster-autoscaler.kubernetes.io/labels: kubernetes.io/arch=amd64
    capacity.cluster-autoscaler.kubernetes.io/memory: 16Mi
    libvirtproviderconfig.openshift.io/published-capacity: '{"disk":"16886Mi"}'
    libvirtproviderconfig.openshift.io/rollout: RollingUpdate
    libvirtproviderconfig.openshift.io/rollout-paused: "true"
    machine.openshift.io/GPU: "0"
    machine.openshift.io/memoryMb: "16"
    machine.openshift.io/vCPU: "2"
  creationTimestamp: "2026-12-30T10:51:04Z"
  generation: 2
  name: paused
  namespace: ${NAMESPACE}
  resourceVersion: "471"
  uid: d1876f7f-3389-4e16-a6bd-7da15624f44c
spec:
  replicas: 1
  selector:
    matchLabels:
      machine.openshift.io/cluster-api-cluster: lab-x7k2p
      machine.openshift.io/cluster-api-machineset: paused
  template:
    metadata:
      labels:
        machine.openshift.io/cluster-api-cluster: lab-x7k2p
        machine.openshift.io/cluster-api-machineset: paused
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
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-30T10:52:08Z"
    message: '1 of 1 Machines ready, 1 outdated, 1 to replace; the rollout is paused:
      run kubectl libvirt rollout resume paused'
    reason: Paused
    severity: Info
    status: "False"
    type: MachinesUpToDate
  fullyLabeledReplicas: 1
  observedGeneration: 2
  readyReplicas: 1
  replicas: 1
