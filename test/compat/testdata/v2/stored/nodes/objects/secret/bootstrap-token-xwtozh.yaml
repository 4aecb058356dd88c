apiVersion: v1
kind: Secret
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/machine-name: joining
  creationTimestamp: "2026-12-30T10:50:41Z"
  labels:
    libvirtproviderconfig.openshift.io/machine-namespace: ${NAMESPACE}
    libvirtproviderconfig.openshift.io/machine-uid: 46ca60b4-e053-48fa-ad7a-8535f705ebfa
  name: bootstrap-token-xwtozh
  namespace: kube-system
  resourceVersion: "299"
  uid: 4a6c3efb-e3eb-4cbb-b7fc-6be32b0bf9e8
stringData:
  auth-extra-groups: system:bootstrappers:kubeadm:default-node-token,system:bootstrappers:k3s:default-node-token
  description: Joins Machine ${NAMESPACE}/joining
  expiration: "2026-12-30T11:05:41Z"
  token-id: xwtozh
  token-secret: "0000000000000000"
  usage-bootstrap-authentication: "true"
  usage-bootstrap-signing: "true"
type: bootstrap.kubernetes.io/token
