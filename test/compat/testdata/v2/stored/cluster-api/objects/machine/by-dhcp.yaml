apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: "2026-12-30T10:52:04Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: reserved
  name: by-dhcp
  namespace: ${NAMESPACE}
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: reserved
    uid: d2fb48d2-6b32-48a3-b6c2-7f1c4d3b9d74
  resourceVersion: "487"
  uid: 546a43e8-8fea-4f0f-be87-0009b3f6b526
spec:
  bootstrap:
    dataSecretName: bootstrap
  clusterName: reserved
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: LibvirtMachine
    name: by-dhcp
  providerID: libvirt:///613f2174-ca7b-4b83-8183-b9b73125cef1
  version: v1.34.3
status:
  addresses:
  - address: by-dhcp
    type: Hostname
  - address: by-dhcp
    type: InternalDNS
  - address: by-dhcp.lab.test
    type: InternalDNS
  conditions:
  - lastTransitionTime: "2026-12-30T10:52:06Z"
    message: ""
    observedGeneration: 2
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-30T10:52:19Z"
    message: '* NodeHealthy: Waiting for Cluster control plane to be initialized'
    observedGeneration: 2
    reason: ReadyUnknown
    status: Unknown
    type: Ready
  - lastTransitionTime: "2026-12-30T10:52:06Z"
    message: ""
    observedGeneration: 2
    reason: DataSecretProvided
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T10:52:18Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T10:52:06Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 2
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T10:52:06Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 2
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-30T10:52:06Z"
    message: ""
    observedGeneration: 2
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-30T10:52:05Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-30T10:52:06Z"
    message: ""
    observedGeneration: 2
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-30T10:52:19Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-30T10:52:19Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-30T10:52:06Z"
        reason: WaitingForNodeRef
        severity: Info
        status: "False"
        type: NodeHealthy
  failureDomain: lab
  initialization:
    infrastructureProvisioned: true
  lastUpdated: "2026-12-30T10:52:20Z"
  observedGeneration: 1
  phase: Provisioned
