apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata:
  annotations:
    cluster.x-k8s.io/disable-machine-create: "false"
    machinedeployment.clusters.x-k8s.io/desired-replicas: "1"
    machinedeployment.clusters.x-k8s.io/max-replicas: "2"
    machinedeployment.clusters.x-k8s.io/revision: "1"
  creationTimestamp: "2026-12-30T10:53:12Z"
  finalizers:
  - cluster.x-k8s.io/machineset
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: given
    cluster.x-k8s.io/deployment-name: workers
    machine-template-hash: 4165641079-bwxdk
  name: workers-bwxdk
  namespace: ${NAMESPACE}
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineDeployment
    name: workers
    uid: fddd2ce2-8e95-40d0-867d-019f10b82e95
  resourceVersion: "746"
  uid: 3a430622-70f4-4283-a2c1-a7e0defde678
spec:
  clusterName: given
  replicas: 1
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: given
      cluster.x-k8s.io/deployment-name: workers
      machine-template-hash: 4165641079-bwxdk
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: given
        cluster.x-k8s.io/deployment-name: workers
        machine-template-hash: 4165641079-bwxdk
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
  - lastTransitionTime: "2026-12-30T10:53:15Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-30T10:53:15Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-30T10:53:16Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-30T10:53:27Z"
    message: |-
      * Machine workers-bwxdk-q2xc7:
        * NodeHealthy: Waiting for Cluster control plane to be initialized
    observedGeneration: 1
    reason: ReadyUnknown
    status: Unknown
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T10:53:33Z"
    message: |-
      * Machine workers-bwxdk-q2xc7:
        * MachineDeployment spec.rolloutAfter expired
    observedGeneration: 1
    reason: NotUpToDate
    status: "False"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T10:53:13Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-30T10:53:15Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 0
      conditions:
      - lastTransitionTime: "2026-12-30T10:53:15Z"
        message: Scaling up MachineSet to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-30T10:53:16Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2026-12-30T10:53:27Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2026-12-30T10:53:15Z"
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
  selector: cluster.x-k8s.io/cluster-name=given,cluster.x-k8s.io/deployment-name=workers,machine-template-hash=4165641079-bwxdk
  upToDateReplicas: 0
  versions:
  - replicas: 1
    version: v1.34.3
