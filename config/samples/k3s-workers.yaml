# Workers for a k3s cluster. The manager needs --bootstrap-tokens.
# `kubectl libvirt init URI --join k3s` prints this for your host and cluster. To use this file, fill in:
#   CHECKSUM        the image's line in the file SHA512SUMS beside it. An Ubuntu cloud image works too
#   SSH_PUBLIC_KEY  the content of a file such as ~/.ssh/id_ed25519.pub
#   192.0.2.*       free addresses on the LAN of the hosts' bridge, its router and a name server
#   v1.36           your cluster's version
apiVersion: v1
kind: Secret
metadata:
  name: k3s-workers
stringData:
  userData: |
    #cloud-config
    packages: [ca-certificates, curl]
    write_files:
      - path: /etc/rancher/k3s/config.yaml
        permissions: "0600"
        content: |
          server: "https://{{ .APIServer }}"
          token: "{{ .K3sToken }}"
          kubelet-arg: ["provider-id={{ .ProviderID }}"]
    runcmd:
      - curl -fsSL --retry 5 https://get.k3s.io | INSTALL_K3S_CHANNEL=v1.36 sh -s - agent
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
          autostart: true
          restartPolicy: Always
          volume:
            poolName: default
            volumeSize: 40Gi
            image:
              url: https://cloud.debian.org/images/cloud/trixie/20261001-2618/debian-13-generic-amd64-20261001-2618.qcow2
              sha512: CHECKSUM
          cloudInit: {userDataSecret: k3s-workers}
          templateUserData: true
          sshAuthorizedKeys: [SSH_PUBLIC_KEY]
          networkInterfaces:
            - bridge: br0
              addressRanges: [192.0.2.100-192.0.2.149/24]
              gateway: 192.0.2.1
              nameservers: [192.0.2.1]
