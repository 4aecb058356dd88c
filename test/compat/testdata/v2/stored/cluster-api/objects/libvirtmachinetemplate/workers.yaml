apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: LibvirtMachineTemplate
metadata:
  creationTimestamp: "2026-12-30T10:53:08Z"
  generation: 1
  name: workers
  namespace: ${NAMESPACE}
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: given
    uid: 45596aee-277b-4a99-9206-244674af84bb
  resourceVersion: "663"
  uid: 4e646f12-0c0e-4e6a-a241-d8184b7fb82e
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
