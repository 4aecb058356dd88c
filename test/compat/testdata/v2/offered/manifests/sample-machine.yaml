# One Machine in the archived provider's form, from an Ignition image that is already in the host's pool.
# With a uri, the SSH key and known_hosts must be files in the manager's pod; host.yaml has a Secret instead.
apiVersion: v1
kind: Secret
metadata:
  name: worker-user-data
stringData:
  userData: |
    {"ignition": {"version": "3.4.0"}}
---
apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata:
  name: worker-0
  labels:
    machine.openshift.io/cluster-api-cluster: lab
spec:
  providerSpec:
    value:
      apiVersion: libvirtproviderconfig.openshift.io/v1beta1
      kind: LibvirtMachineProviderConfig
      uri: qemu+ssh://virt@hypervisor.example/system
      domainMemory: 2048
      domainVcpu: 2
      volume:
        poolName: default
        baseVolumeID: node.qcow2
        volumeSize: 40Gi
      ignition:
        userDataSecret: worker-user-data
      networkInterfaceName: default
      networkInterfaceAddress: 192.168.122.0/24
