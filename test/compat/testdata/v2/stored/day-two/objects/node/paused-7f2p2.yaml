apiVersion: v1
kind: Node
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/labels: '{"libvirtproviderconfig.openshift.io/host":"a","node.kubernetes.io/instance-type":"1cpu-16mib"}'
    machine.openshift.io/machine: ${NAMESPACE}/paused-7f2p2
  creationTimestamp: "2026-12-30T10:51:23Z"
  labels:
    libvirtproviderconfig.openshift.io/host: a
    node.kubernetes.io/instance-type: 1cpu-16mib
  name: paused-7f2p2
  resourceVersion: "351"
  uid: 67f73932-a6d8-415b-b8e3-07838802fb31
spec:
  providerID: libvirt:///17ca86d2-56d9-48fb-9b1c-b77b8b6586fd
  taints:
  - effect: NoSchedule
    key: node.kubernetes.io/not-ready
status:
  conditions:
  - lastHeartbeatTime: null
    lastTransitionTime: "2026-12-30T10:51:23Z"
    status: "True"
    type: Ready
  daemonEndpoints:
    kubeletEndpoint:
      Port: 0
  nodeInfo:
    architecture: ""
    bootID: ""
    containerRuntimeVersion: ""
    kernelVersion: ""
    kubeProxyVersion: ""
    kubeletVersion: ""
    machineID: ""
    operatingSystem: ""
    osImage: ""
    systemUUID: ""
