apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: "2026-12-30T11:04:40Z"
  finalizers:
  - cluster.cluster.x-k8s.io
  generation: 2
  name: given
  namespace: ${NAMESPACE}
  resourceVersion: "774"
  uid: 83660632-2984-4afb-9fd5-5ed6af655fdd
spec:
  controlPlaneEndpoint:
    host: api.example
    port: 6443
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: LibvirtCluster
    name: given
status:
  conditions:
  - lastTransitionTime: "2026-12-30T11:04:42Z"
    message: |-
      * RemoteConnectionProbe: Remote connection not established yet
      * ControlPlaneAvailable: Please check controller logs for errors
      * WorkersAvailable:
        * MachineDeployment workers: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)
    observedGeneration: 2
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-30T11:04:42Z"
    message: Remote connection not established yet
    observedGeneration: 1
    reason: ProbeFailed
    status: "False"
    type: RemoteConnectionProbe
  - lastTransitionTime: "2026-12-30T11:04:42Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T11:04:42Z"
    message: Waiting for the first control plane machine to have status.nodeRef set
    observedGeneration: 2
    reason: NotInitialized
    status: "False"
    type: ControlPlaneInitialized
  - lastTransitionTime: "2026-12-30T11:04:42Z"
    message: Please check controller logs for errors
    observedGeneration: 2
    reason: InternalError
    status: Unknown
    type: ControlPlaneAvailable
  - lastTransitionTime: "2026-12-30T11:05:32Z"
    message: '* MachineDeployment workers: 0 available replicas, at least 1 required
      (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)'
    observedGeneration: 2
    reason: NotAvailable
    status: "False"
    type: WorkersAvailable
  - lastTransitionTime: "2026-12-30T11:05:42Z"
    message: |-
      * MachineDeployment workers:
        * Rolling out 1 not up-to-date replicas
          * MachineDeployment spec.rolloutAfter expired
    observedGeneration: 2
    reason: RollingOut
    status: "True"
    type: RollingOut
  - lastTransitionTime: "2026-12-30T11:04:42Z"
    message: ""
    observedGeneration: 2
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-30T11:05:47Z"
    message: '* MachineDeployment workers: Scaling down from 2 to 1 replicas'
    observedGeneration: 2
    reason: ScalingDown
    status: "True"
    type: ScalingDown
  - lastTransitionTime: "2026-12-30T11:05:32Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-30T11:04:42Z"
    message: ""
    observedGeneration: 2
    reason: NoReplicas
    status: "True"
    type: ControlPlaneMachinesReady
  - lastTransitionTime: "2026-12-30T11:05:48Z"
    message: |-
      * Machines copied, workers-c9tsd-llrpx, workers-l2cn4-nplz6:
        * NodeHealthy: Waiting for Cluster control plane to be initialized
    observedGeneration: 2
    reason: ReadyUnknown
    status: Unknown
    type: WorkerMachinesReady
  - lastTransitionTime: "2026-12-30T11:04:42Z"
    message: ""
    observedGeneration: 2
    reason: NoReplicas
    status: "True"
    type: ControlPlaneMachinesUpToDate
  - lastTransitionTime: "2026-12-30T11:05:42Z"
    message: |-
      * Machine workers-c9tsd-llrpx:
        * MachineDeployment spec.rolloutAfter expired
      * Machine copied: Condition UpToDate not yet reported
    observedGeneration: 2
    reason: NotUpToDate
    status: "False"
    type: WorkerMachinesUpToDate
  - lastTransitionTime: "2026-12-30T11:04:41Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-30T11:04:42Z"
    message: ""
    observedGeneration: 2
    reason: NotDeleting
    status: "False"
    type: Deleting
  controlPlane: {}
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-30T11:04:43Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-30T11:04:42Z"
        message: Waiting for the first control plane machine to have its status.nodeRef
          set
        reason: MissingNodeRef
        severity: Info
        status: "False"
        type: ControlPlaneInitialized
      - lastTransitionTime: "2026-12-30T11:04:43Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
  failureDomains:
  - controlPlane: false
    name: draining
  - controlPlane: true
    name: lab
  initialization:
    infrastructureProvisioned: true
  observedGeneration: 2
  phase: Provisioned
  workers:
    availableReplicas: 0
    desiredReplicas: 2
    readyReplicas: 0
    replicas: 3
    upToDateReplicas: 1
    versions:
    - replicas: 3
      version: v1.34.3
