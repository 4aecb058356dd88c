# Workers for a kubeadm cluster, from an image that has containerd, kubelet and
# kubeadm. `kubeadm token create --print-join-command` gives the three values.
apiVersion: v1
kind: Secret
metadata:
  name: kubeadm-workers
stringData:
  userData: |
    #cloud-config
    write_files:
      - path: /etc/default/kubelet
        content: KUBELET_EXTRA_ARGS=--provider-id={{ .ProviderID }}
    runcmd:
      - kubeadm join kube.example:6443 --token TOKEN --discovery-token-ca-cert-hash sha256:HASH
---
apiVersion: machine.openshift.io/v1beta1
kind: MachineSet
metadata:
  name: kubeadm-workers
spec:
  replicas: 1
  selector:
    matchLabels: &labels
      machine.openshift.io/cluster-api-cluster: lab
      machine.openshift.io/cluster-api-machineset: kubeadm-workers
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
          volume: {poolName: default, baseVolumeID: node.qcow2, volumeSize: 40Gi}
          cloudInit: {userDataSecret: kubeadm-workers}
          templateUserData: true
          networkInterfaces:
            - network: default
