apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata:
  annotations:
    cluster.x-k8s.io/disable-machine-create: "false"
    machinedeployment.clusters.x-k8s.io/desired-replicas: "1"
    machinedeployment.clusters.x-k8s.io/max-replicas: "2"
    machinedeployment.clusters.x-k8s.io/revision: "1"
  creationTimestamp: "2026-12-30T11:05:25Z"
  finalizers:
  - cluster.x-k8s.io/machineset
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: given
    cluster.x-k8s.io/deployment-name: workers
    machine-template-hash: 4165641079-c9tsd
  name: workers-c9tsd
  namespace: ${NAMESPACE}
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineDeployment
    name: workers
    uid: 57ace67e-0b2d-4866-b230-f0c395939da0
  resourceVersion: "726"
  uid: d1f4132b-f612-4428-ad9b-c02c3711cb3a
spec:
  clusterName: given
  replicas: 1
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: given
      cluster.x-k8s.io/deployment-name: workers
      machine-template-hash: 4165641079-c9tsd
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: given
        cluster.x-k8s.io/deployment-name: workers
        machine-template-hash: 4165641079-c9tsd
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
  - lastTransitionTime: "2026-12-30T11:05:28Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-30T11:05:28Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-30T11:05:29Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-30T11:05:35Z"
    message: |-
      * Machine workers-c9tsd-llrpx:
        * NodeHealthy: Waiting for Cluster control plane to be initialized
    observedGeneration: 1
    reason: ReadyUnknown
    status: Unknown
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T11:05:41Z"
    message: |-
      * Machine workers-c9tsd-llrpx:
        * MachineDeployment spec.rolloutAfter expired
    observedGeneration: 1
    reason: NotUpToDate
    status: "False"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T11:05:26Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-30T11:05:28Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 0
      conditions:
      - lastTransitionTime: "2026-12-30T11:05:28Z"
        message: Scaling up MachineSet to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-30T11:05:29Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2026-12-30T11:05:35Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2026-12-30T11:05:28Z"
        message: Scaling up MachineSet to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Resized
      fullyLabeledReplicas: 1
      readyReplicas: 0
  observedGeneration: 1
  readyReplicas: 0
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=given,cluster.x-k8s.io/deployment-name=workers,machine-template-hash=4165641079-c9tsd
  upToDateReplicas: 0
  versions:
  - replicas: 1
    version: v1.34.3
