apiVersion: v1
kind: Namespace
metadata:
  name: machine-api
  labels:
    pod-security.kubernetes.io/enforce: restricted
    libvirtproviderconfig.openshift.io/keep: "true"
