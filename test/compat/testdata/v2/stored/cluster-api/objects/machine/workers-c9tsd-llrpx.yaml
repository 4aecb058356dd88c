apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    cluster.x-k8s.io/delete-machine: libvirt-drain
    pre-terminate.delete.hook.machine.cluster.x-k8s.io/hold: samples
  creationTimestamp: "2026-12-30T11:05:28Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: given
    cluster.x-k8s.io/deployment-name: workers
    cluster.x-k8s.io/set-name: workers-c9tsd
    machine-template-hash: 4165641079-c9tsd
  name: workers-c9tsd-llrpx
  namespace: ${NAMESPACE}
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineSet
    name: workers-c9tsd
    uid: d1f4132b-f612-4428-ad9b-c02c3711cb3a
  resourceVersion: "720"
  uid: 6d75f292-0b43-4fdd-9d88-b68696d9f086
spec:
  bootstrap:
    dataSecretName: bootstrap
  clusterName: given
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: LibvirtMachine
    name: workers-c9tsd-llrpx
  providerID: libvirt:///f8a19d94-55be-453f-b6c3-56fb20fa8f0a
  version: v1.34.3
status:
  addresses:
  - address: workers-c9tsd-llrpx
    type: Hostname
  - address: workers-c9tsd-llrpx
    type: InternalDNS
  - address: workers-c9tsd-llrpx.lab.test
    type: InternalDNS
  conditions:
  - lastTransitionTime: "2026-12-30T11:05:29Z"
    message: ""
    observedGeneration: 2
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-30T11:05:33Z"
    message: '* NodeHealthy: Waiting for Cluster control plane to be initialized'
    observedGeneration: 2
    reason: ReadyUnknown
    status: Unknown
    type: Ready
  - lastTransitionTime: "2026-12-30T11:05:40Z"
    message: '* MachineDeployment spec.rolloutAfter expired'
    observedGeneration: 2
    reason: NotUpToDate
    status: "False"
    type: UpToDate
  - lastTransitionTime: "2026-12-30T11:05:29Z"
    message: ""
    observedGeneration: 2
    reason: DataSecretProvided
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T11:05:33Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T11:05:29Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 2
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T11:05:29Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 2
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-30T11:05:29Z"
    message: ""
    observedGeneration: 2
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-30T11:05:28Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-30T11:05:29Z"
    message: ""
    observedGeneration: 2
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-30T11:05:33Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-30T11:05:33Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-30T11:05:29Z"
        reason: WaitingForNodeRef
        severity: Info
        status: "False"
        type: NodeHealthy
  failureDomain: draining
  initialization:
    infrastructureProvisioned: true
  lastUpdated: "2026-12-30T11:05:33Z"
  observedGeneration: 1
  phase: Provisioned
