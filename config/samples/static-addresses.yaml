# Guests on the host's own LAN, with addresses from a Cluster API IPAM pool, and
# a second NIC on a libvirt network.
apiVersion: machine.openshift.io/v1beta1
kind: MachineSet
metadata:
  name: static-addresses
spec:
  replicas: 1
  selector:
    matchLabels: &labels
      machine.openshift.io/cluster-api-cluster: lab
      machine.openshift.io/cluster-api-machineset: static-addresses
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
          volume: {poolName: default, baseVolumeID: node.qcow2}
          cloudInit: {}
          networkInterfaces:
            - bridge: br0
              addressesFromPools:
                - {group: ipam.cluster.x-k8s.io, resource: InClusterIPPool, name: lan}
              nameservers: [192.0.2.53]
            - network: default
              addresses: [192.168.122.0/24]
