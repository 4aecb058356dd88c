# Disposable workers, such as a CI farm's, that become Ready as soon as they can. docs/how-to/faster-nodes.md explains each choice.
# It uses the Secret in kubeadm-workers.yaml, whose comment says what to fill in.
apiVersion: machine.openshift.io/v1beta1
kind: MachineSet
metadata:
  name: fast-workers
  annotations:
    # The image is on every host before a Machine needs it, even with no replicas.
    libvirtproviderconfig.openshift.io/prefetch-image: "true"
spec:
  replicas: 1
  selector:
    matchLabels: &labels
      machine.openshift.io/cluster-api-cluster: lab
      machine.openshift.io/cluster-api-machineset: fast-workers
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
            # Put your own image here. If it has kubeadm, the user data installs nothing.
            image:
              url: https://cloud.debian.org/images/cloud/trixie/20261001-2618/debian-13-generic-amd64-20261001-2618.qcow2
              sha512: CHECKSUM
          cloudInit: {userDataSecret: kubeadm-workers}
          templateUserData: true
          sshAuthorizedKeys: [SSH_PUBLIC_KEY]
          networkInterfaces:
            # A static address needs no DHCP reservation on the host, and no lease in the guest.
            - bridge: br0
              addressRanges: [192.0.2.100-192.0.2.199/24]
              gateway: 192.0.2.1
              nameservers: [192.0.2.53]
