apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: "2026-12-30T10:53:34Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: given
    cluster.x-k8s.io/deployment-name: workers
    cluster.x-k8s.io/set-name: workers-6bjfv
    machine-template-hash: 4165641079-6bjfv
  name: workers-6bjfv-g9d7j
  namespace: ${NAMESPACE}
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineSet
    name: workers-6bjfv
    uid: 3c7f40b6-ceb3-4cb6-86e9-cbf155e0613a
  resourceVersion: "793"
  uid: c5dfbacb-5296-408c-810f-ea583f04fc61
spec:
  bootstrap:
    dataSecretName: bootstrap
  clusterName: given
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: LibvirtMachine
    name: workers-6bjfv-g9d7j
  providerID: libvirt:///56c6da67-0ebc-43f4-aaf4-30e22a96e24e
  version: v1.34.3
status:
  addresses:
  - address: workers-6bjfv-g9d7j
    type: Hostname
  - address: workers-6bjfv-g9d7j
    type: InternalDNS
  - address: workers-6bjfv-g9d7j.lab.test
    type: InternalDNS
  conditions:
  - lastTransitionTime: "2026-12-30T10:53:35Z"
    message: ""
    observedGeneration: 2
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-30T10:53:38Z"
    message: '* NodeHealthy: Waiting for Cluster control plane to be initialized'
    observedGeneration: 2
    reason: ReadyUnknown
    status: Unknown
    type: Ready
  - lastTransitionTime: "2026-12-30T10:53:35Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-30T10:53:35Z"
    message: ""
    observedGeneration: 2
    reason: DataSecretProvided
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T10:53:38Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T10:53:35Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 2
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T10:53:35Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 2
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-30T10:53:35Z"
    message: ""
    observedGeneration: 2
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-30T10:53:34Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-30T10:53:35Z"
    message: ""
    observedGeneration: 2
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-30T10:53:38Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-30T10:53:38Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-30T10:53:35Z"
        reason: WaitingForNodeRef
        severity: Info
        status: "False"
        type: NodeHealthy
  failureDomain: lab
  initialization:
    infrastructureProvisioned: true
  lastUpdated: "2026-12-30T10:53:38Z"
  observedGeneration: 1
  phase: Provisioned
