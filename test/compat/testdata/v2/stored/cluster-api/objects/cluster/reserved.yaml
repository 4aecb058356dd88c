apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: "2026-12-30T11:04:12Z"
  finalizers:
  - cluster.cluster.x-k8s.io
  generation: 2
  name: reserved
  namespace: ${NAMESPACE}
  resourceVersion: "581"
  uid: 26bdfa16-31be-458b-9110-c6dbd42ea868
spec:
  controlPlaneEndpoint:
    host: 192.168.126.199
    port: 6443
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: LibvirtCluster
    name: reserved
status:
  conditions:
  - lastTransitionTime: "2026-12-30T11:04:14Z"
    message: |-
      * RemoteConnectionProbe: Remote connection not established yet
      * ControlPlaneAvailable: Please check controller logs for errors
    observedGeneration: 2
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-30T11:04:14Z"
    message: Remote connection not established yet
    observedGeneration: 1
    reason: ProbeFailed
    status: "False"
    type: RemoteConnectionProbe
  - lastTransitionTime: "2026-12-30T11:04:18Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T11:04:14Z"
    message: Waiting for the first control plane machine to have status.nodeRef set
    observedGeneration: 2
    reason: NotInitialized
    status: "False"
    type: ControlPlaneInitialized
  - lastTransitionTime: "2026-12-30T11:04:14Z"
    message: Please check controller logs for errors
    observedGeneration: 2
    reason: InternalError
    status: Unknown
    type: ControlPlaneAvailable
  - lastTransitionTime: "2026-12-30T11:04:14Z"
    message: ""
    observedGeneration: 2
    reason: NoWorkers
    status: "True"
    type: WorkersAvailable
  - lastTransitionTime: "2026-12-30T11:04:14Z"
    message: ""
    observedGeneration: 2
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-30T11:04:14Z"
    message: ""
    observedGeneration: 2
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-30T11:04:14Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-30T11:04:14Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-30T11:04:14Z"
    message: ""
    observedGeneration: 2
    reason: NoReplicas
    status: "True"
    type: ControlPlaneMachinesReady
  - lastTransitionTime: "2026-12-30T11:04:28Z"
    message: |-
      * Machines by-dhcp, orphan, static:
        * NodeHealthy: Waiting for Cluster control plane to be initialized
    observedGeneration: 2
    reason: ReadyUnknown
    status: Unknown
    type: WorkerMachinesReady
  - lastTransitionTime: "2026-12-30T11:04:14Z"
    message: ""
    observedGeneration: 2
    reason: NoReplicas
    status: "True"
    type: ControlPlaneMachinesUpToDate
  - lastTransitionTime: "2026-12-30T11:04:24Z"
    message: '* Machines by-dhcp, orphan, static: Condition UpToDate not yet reported'
    observedGeneration: 2
    reason: UpToDateUnknown
    status: Unknown
    type: WorkerMachinesUpToDate
  - lastTransitionTime: "2026-12-30T11:04:13Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-30T11:04:14Z"
    message: ""
    observedGeneration: 2
    reason: NotDeleting
    status: "False"
    type: Deleting
  controlPlane: {}
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-30T11:04:19Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-30T11:04:14Z"
        message: Waiting for the first control plane machine to have its status.nodeRef
          set
        reason: MissingNodeRef
        severity: Info
        status: "False"
        type: ControlPlaneInitialized
      - lastTransitionTime: "2026-12-30T11:04:19Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
  failureDomains:
  - controlPlane: true
    name: lab
  initialization:
    infrastructureProvisioned: true
  observedGeneration: 2
  phase: Provisioned
  workers:
    desiredReplicas: 3
    replicas: 3
    versions:
    - replicas: 3
      version: v1.34.3
