# A root disk that needs no base, and data disks that the guest finds as
# /dev/disk/by-id/virtio-data and /dev/disk/by-id/scsi-*_journal.
# It uses the Secret in kubeadm-workers.yaml, whose comment says what to fill in.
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
          autostart: true
          restartPolicy: Always
          disks:
            - {name: data, size: 100Gi, discard: true}
            - {name: journal, size: 10Gi, bus: SCSI, cache: WriteThrough}
          volume:
            poolName: default
            volumeSize: 40Gi
            cloneMode: FullCopy
            discard: true
            image:
              url: https://cloud.debian.org/images/cloud/trixie/20261001-2618/debian-13-generic-amd64-20261001-2618.qcow2
              sha512: 0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef
          cloudInit: {userDataSecret: kubeadm-workers}
          templateUserData: true
          sshAuthorizedKeys: [ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA]
          networkInterfaces:
            - bridge: br0
              addressRanges: [192.0.2.100-192.0.2.149/24]
              gateway: 192.0.2.1
              nameservers: [192.0.2.1]
