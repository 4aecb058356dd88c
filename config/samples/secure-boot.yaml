# UEFI Secure Boot with a TPM, and no screen. The host needs OVMF and swtpm.
apiVersion: machine.openshift.io/v1beta1
kind: MachineSet
metadata:
  name: secure-boot
spec:
  replicas: 1
  selector:
    matchLabels: &labels
      machine.openshift.io/cluster-api-cluster: lab
      machine.openshift.io/cluster-api-machineset: secure-boot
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
          firmware: UEFISecureBoot
          tpm: true
          graphics: None
          cpu: {cores: 2}
          volume: {poolName: default, baseVolumeID: node.qcow2}
          cloudInit: {}
