apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    machinedeployment.clusters.x-k8s.io/revision: "2"
  creationTimestamp: "2026-12-30T11:05:23Z"
  finalizers:
  - cluster.x-k8s.io/machinedeployment
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: given
  name: workers
  namespace: ${NAMESPACE}
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: given
    uid: 83660632-2984-4afb-9fd5-5ed6af655fdd
  resourceVersion: "772"
  uid: 57ace67e-0b2d-4866-b230-f0c395939da0
spec:
  clusterName: given
  replicas: 1
  rollout:
    after: "2026-12-30T11:05:40Z"
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: given
      cluster.x-k8s.io/deployment-name: workers
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: given
        cluster.x-k8s.io/deployment-name: workers
    spec:
      bootstrap:
        dataSecretName: bootstrap
      clusterName: given
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: LibvirtMachineTemplate
        name: workers
      version: v1.34.3
status:
  availableReplicas: 0
  conditions:
  - lastTransitionTime: "2026-12-30T11:05:30Z"
    message: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable
      is 0, spec.replicas is 1)
    observedGeneration: 2
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-30T11:05:41Z"
    message: |-
      Rolling out 1 not up-to-date replicas
      * MachineDeployment spec.rolloutAfter expired
    observedGeneration: 2
    reason: RollingOut
    status: "True"
    type: RollingOut
  - lastTransitionTime: "2026-12-30T11:05:25Z"
    message: ""
    observedGeneration: 2
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-30T11:05:46Z"
    message: Scaling down from 2 to 1 replicas
    observedGeneration: 2
    reason: ScalingDown
    status: "True"
    type: ScalingDown
  - lastTransitionTime: "2026-12-30T11:05:31Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-30T11:05:48Z"
    message: |-
      * Machines workers-c9tsd-llrpx, workers-l2cn4-nplz6:
        * NodeHealthy: Waiting for Cluster control plane to be initialized
    observedGeneration: 2
    reason: ReadyUnknown
    status: Unknown
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T11:05:41Z"
    message: |-
      * Machine workers-c9tsd-llrpx:
        * MachineDeployment spec.rolloutAfter expired
    observedGeneration: 2
    reason: NotUpToDate
    status: "False"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T11:05:24Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-30T11:05:25Z"
    message: ""
    observedGeneration: 2
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 0
      conditions:
      - lastTransitionTime: "2026-12-30T11:05:25Z"
        message: Minimum availability requires 1 replicas, current 0 available
        reason: WaitingForAvailableMachines
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-30T11:05:25Z"
        message: Minimum availability requires 1 replicas, current 0 available
        reason: WaitingForAvailableMachines
        severity: Warning
        status: "False"
        type: Available
      - lastTransitionTime: "2026-12-30T11:05:45Z"
        message: Scaling up MachineSet to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: MachineSetReady
      readyReplicas: 0
      unavailableReplicas: 2
      updatedReplicas: 1
  observedGeneration: 2
  phase: ScalingDown
  readyReplicas: 0
  replicas: 2
  selector: cluster.x-k8s.io/cluster-name=given,cluster.x-k8s.io/deployment-name=workers
  upToDateReplicas: 1
  versions:
  - replicas: 2
    version: v1.34.3
