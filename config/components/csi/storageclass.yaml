apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: libvirt
provisioner: csi.libvirtproviderconfig.openshift.io
parameters:
  poolName: default
# The volume is then created on its pod's host.
volumeBindingMode: WaitForFirstConsumer
allowVolumeExpansion: true
