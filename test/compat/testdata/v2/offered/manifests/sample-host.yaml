# A hypervisor for the other samples. Its Secret comes from:
#   ssh-keyscan hypervisor.example >known_hosts
#   kubectl create secret generic hypervisor-ssh --from-file=ssh-privatekey=id_ed25519 --from-file=known_hosts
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
