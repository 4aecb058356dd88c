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
