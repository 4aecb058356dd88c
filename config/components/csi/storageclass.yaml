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
# A claim would wait for ever if its pod were given a Node that has no node plugin.
allowedTopologies:
  - matchLabelExpressions: [{key: csi.libvirtproviderconfig.openshift.io/node, values: ["true"]}]
