apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    cluster.x-k8s.io/delete-machine: libvirt-drain
    pre-terminate.delete.hook.machine.cluster.x-k8s.io/hold: samples
  creationTimestamp: "2026-12-30T10:53:15Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: given
    cluster.x-k8s.io/deployment-name: workers
    cluster.x-k8s.io/set-name: workers-bwxdk
    machine-template-hash: 4165641079-bwxdk
  name: workers-bwxdk-q2xc7
  namespace: ${NAMESPACE}
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineSet
    name: workers-bwxdk
    uid: 3a430622-70f4-4283-a2c1-a7e0defde678
  resourceVersion: "741"
  uid: 2a6cf1bf-544f-4a4c-929d-3f324497a9ae
spec:
  bootstrap:
    dataSecretName: bootstrap
  clusterName: given
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: LibvirtMachine
    name: workers-bwxdk-q2xc7
  providerID: libvirt:///f6ef27a4-2784-4a74-be24-34e5aeedf0df
  version: v1.34.3
status:
  addresses:
  - address: workers-bwxdk-q2xc7
    type: Hostname
  - address: workers-bwxdk-q2xc7
    type: InternalDNS
  - address: workers-bwxdk-q2xc7.lab.test
    type: InternalDNS
  conditions:
  - lastTransitionTime: "2026-12-30T10:53:16Z"
    message: ""
    observedGeneration: 2
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-30T10:53:26Z"
    message: '* NodeHealthy: Waiting for Cluster control plane to be initialized'
    observedGeneration: 2
    reason: ReadyUnknown
    status: Unknown
    type: Ready
  - lastTransitionTime: "2026-12-30T10:53:32Z"
    message: '* MachineDeployment spec.rolloutAfter expired'
    observedGeneration: 2
    reason: NotUpToDate
    status: "False"
    type: UpToDate
  - lastTransitionTime: "2026-12-30T10:53:16Z"
    message: ""
    observedGeneration: 2
    reason: DataSecretProvided
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T10:53:25Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T10:53:16Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 2
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T10:53:16Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 2
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-30T10:53:16Z"
    message: ""
    observedGeneration: 2
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-30T10:53:15Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-30T10:53:16Z"
    message: ""
    observedGeneration: 2
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-30T10:53:26Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-30T10:53:26Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-30T10:53:16Z"
        reason: WaitingForNodeRef
        severity: Info
        status: "False"
        type: NodeHealthy
  failureDomain: draining
  initialization:
    infrastructureProvisioned: true
  lastUpdated: "2026-12-30T10:53:26Z"
  observedGeneration: 1
  phase: Provisioned
