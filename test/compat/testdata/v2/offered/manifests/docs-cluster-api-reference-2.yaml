apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: LibvirtMachineTemplate
metadata: {name: lab-workers}
spec:
  template:
    spec:
      domainMemory: 4096
      domainVcpu: 2
      volume: {poolName: default, baseVolumeID: node.qcow2}
      networkInterfaces: [{bridge: br0}]
