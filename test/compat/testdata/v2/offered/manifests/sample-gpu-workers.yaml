# A host that offers a GPU, and workers with one GPU each. Put in the address that lspci -D prints.
# It uses the Secret in kubeadm-workers.yaml, whose comment says what to fill in.
apiVersion: libvirtproviderconfig.openshift.io/v1beta1
kind: LibvirtHost
metadata:
  name: hypervisor
  labels:
    topology.kubernetes.io/zone: rack-1
spec:
  uri: qemu+ssh://virt@hypervisor.example/system
  credentialsSecret: hypervisor-ssh
  reservedMemory: 2Gi
  pciDevices:
    - {name: l4, gpu: true, addresses: ["0000:c1:00.0"]}
---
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
          autostart: true
          restartPolicy: Always
          firmware: UEFI
          pciDevices:
            - name: l4
          volume:
            poolName: default
            volumeSize: 40Gi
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
