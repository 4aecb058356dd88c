apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: LibvirtMachineTemplate
metadata:
  creationTimestamp: "2026-12-30T11:05:22Z"
  generation: 1
  name: workers
  namespace: ${NAMESPACE}
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: given
    uid: 83660632-2984-4afb-9fd5-5ed6af655fdd
  resourceVersion: "643"
  uid: d984870a-de2b-4b5e-8d3a-15aae33fdd1c
spec:
  template:
    spec:
      domainMemory: 128
      domainVcpu: 1
      hostSelector:
        matchLabels:
          workers: "true"
      networkInterfaces:
      - network: lab
      volume:
        baseVolumeID: halt
        poolName: lab
status:
  capacity:
    cpu: "1"
    ephemeral-storage: 16886Mi
    memory: 128Mi
  nodeInfo:
    architecture: amd64
    operatingSystem: linux
