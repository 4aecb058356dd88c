# Workers for a k3s cluster, from a stock cloud image. Put in your image's URL
# and checksum, and your server's address and token.
apiVersion: v1
kind: Secret
metadata:
  name: k3s-workers
stringData:
  userData: |
    #cloud-config
    write_files:
      - path: /etc/rancher/k3s/config.yaml
        permissions: "0600"
        content: |
          server: https://k3s.example:6443
          token: TOKEN
          kubelet-arg: ["provider-id={{ .ProviderID }}"]
    runcmd:
      - curl -sfL https://get.k3s.io | sh -s - agent
---
apiVersion: machine.openshift.io/v1beta1
kind: MachineSet
metadata:
  name: k3s-workers
spec:
  replicas: 1
  selector:
    matchLabels: &labels
      machine.openshift.io/cluster-api-cluster: lab
      machine.openshift.io/cluster-api-machineset: k3s-workers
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
          volume:
            poolName: default
            volumeSize: 40Gi
            image:
              url: https://images.example/debian-13-genericcloud-amd64.qcow2
              sha256: "0000000000000000000000000000000000000000000000000000000000000000"
          cloudInit: {userDataSecret: k3s-workers}
          templateUserData: true
          networkInterfaces:
            - network: default
