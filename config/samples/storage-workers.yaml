# A root disk that needs no base, and data disks that the guest finds as
# /dev/disk/by-id/virtio-data and /dev/disk/by-id/scsi-*_journal.
apiVersion: machine.openshift.io/v1beta1
kind: MachineSet
metadata:
  name: storage-workers
spec:
  replicas: 1
  selector:
    matchLabels: &labels
      machine.openshift.io/cluster-api-cluster: lab
      machine.openshift.io/cluster-api-machineset: storage-workers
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
          volume: {poolName: default, baseVolumeID: node.qcow2, cloneMode: FullCopy, discard: true}
          disks:
            - {name: data, size: 100Gi, discard: true}
            - {name: journal, size: 10Gi, bus: SCSI, cache: WriteThrough}
          cloudInit: {}
