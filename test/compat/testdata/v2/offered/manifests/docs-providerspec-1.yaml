apiVersion: libvirtproviderconfig.openshift.io/v1beta1
kind: LibvirtMachineProviderConfig
uri: qemu+ssh://virt@hypervisor.example/system
domainMemory: 8192
domainVcpu: 4
volume: {poolName: default, baseVolumeID: rhcos.qcow2}
ignition: {userDataSecret: worker-user-data}
networkInterfaceAddress: 192.168.122.0/24
