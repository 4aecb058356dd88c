# One GPU each, of those that host.yaml offers.
apiVersion: machine.openshift.io/v1beta1
kind: MachineSet
metadata:
  name: gpu-workers
spec:
  replicas: 1
  selector:
    matchLabels: &labels
      machine.openshift.io/cluster-api-cluster: lab
      machine.openshift.io/cluster-api-machineset: gpu-workers
  template:
    metadata:
      labels: *labels
    spec:
      providerSpec:
        value:
          apiVersion: libvirtproviderconfig.openshift.io/v1beta1
          kind: LibvirtMachineProviderConfig
          hostSelector: {}
          domainMemory: 2048
          domainVcpu: 2
          firmware: UEFI
          pciDevices:
            - name: l4
          volume: {poolName: default, baseVolumeID: node.qcow2}
          cloudInit: {}
