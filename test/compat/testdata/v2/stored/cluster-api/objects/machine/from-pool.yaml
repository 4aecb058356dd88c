apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: "2026-12-30T10:52:24Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: claimed
  name: from-pool
  namespace: ${NAMESPACE}
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: claimed
    uid: 28c08dbc-abab-4b57-9a2e-8ebff5c86c50
  resourceVersion: "551"
  uid: 16bebe89-7b74-48e6-8fa1-9c3f17b4c944
spec:
  bootstrap:
    dataSecretName: bootstrap
  clusterName: claimed
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: LibvirtMachine
    name: from-pool
  providerID: libvirt:///b5c6fa37-4ea7-478b-97fd-5566c8a77e6a
  version: v1.34.3
status:
  addresses:
  - address: 192.0.2.81
    type: InternalIP
  - address: from-pool
    type: Hostname
  - address: from-pool
    type: InternalDNS
  conditions:
  - lastTransitionTime: "2026-12-30T10:52:27Z"
    message: ""
    observedGeneration: 2
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-30T10:52:33Z"
    message: '* NodeHealthy: Waiting for Cluster control plane to be initialized'
    observedGeneration: 2
    reason: ReadyUnknown
    status: Unknown
    type: Ready
  - lastTransitionTime: "2026-12-30T10:52:27Z"
    message: ""
    observedGeneration: 2
    reason: DataSecretProvided
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T10:52:33Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T10:52:27Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 2
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T10:52:27Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 2
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-30T10:52:27Z"
    message: ""
    observedGeneration: 2
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-30T10:52:26Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-30T10:52:27Z"
    message: ""
    observedGeneration: 2
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-30T10:52:33Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-30T10:52:33Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-30T10:52:27Z"
        reason: WaitingForNodeRef
        severity: Info
        status: "False"
        type: NodeHealthy
  failureDomain: lab
  initialization:
    infrastructureProvisioned: true
  lastUpdated: "2026-12-30T10:52:34Z"
  observedGeneration: 1
  phase: Provisioned
