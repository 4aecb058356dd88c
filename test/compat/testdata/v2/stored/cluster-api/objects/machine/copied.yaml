apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: "2026-12-30T10:52:37Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: given
  name: copied
  namespace: ${NAMESPACE}
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: given
    uid: 45596aee-277b-4a99-9206-244674af84bb
  resourceVersion: "583"
  uid: 9c74007c-cda3-4b09-9316-94be7e2aa0d5
spec:
  bootstrap:
    dataSecretName: bootstrap
  clusterName: given
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: LibvirtMachine
    name: copied
  providerID: libvirt:///03b32e8a-2000-4cf3-a84f-abf3a657f45c
  version: v1.34.3
status:
  addresses:
  - address: copied
    type: Hostname
  - address: copied
    type: InternalDNS
  - address: copied.lab.test
    type: InternalDNS
  conditions:
  - lastTransitionTime: "2026-12-30T10:52:40Z"
    message: ""
    observedGeneration: 2
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-30T10:52:45Z"
    message: '* NodeHealthy: Waiting for Cluster control plane to be initialized'
    observedGeneration: 2
    reason: ReadyUnknown
    status: Unknown
    type: Ready
  - lastTransitionTime: "2026-12-30T10:52:40Z"
    message: ""
    observedGeneration: 2
    reason: DataSecretProvided
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T10:52:44Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T10:52:40Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 2
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T10:52:40Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 2
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-30T10:52:40Z"
    message: ""
    observedGeneration: 2
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-30T10:52:38Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-30T10:52:40Z"
    message: ""
    observedGeneration: 2
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-30T10:52:45Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-30T10:52:45Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-30T10:52:40Z"
        reason: WaitingForNodeRef
        severity: Info
        status: "False"
        type: NodeHealthy
  failureDomain: lab
  initialization:
    infrastructureProvisioned: true
  lastUpdated: "2026-12-30T10:52:45Z"
  observedGeneration: 1
  phase: Provisioned
