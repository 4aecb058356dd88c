apiVersion: v1
kind: Node
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/labels: '{"node.kubernetes.io/instance-type":"1cpu-192mib"}'
    machine.openshift.io/machine: ${NAMESPACE}/made
  creationTimestamp: "2026-12-30T10:51:04Z"
  labels:
    node.kubernetes.io/instance-type: 1cpu-192mib
  name: made
  resourceVersion: "293"
  uid: 9a130fc7-41ac-437b-bfce-333bc8bab187
spec:
  providerID: libvirt:///cd2d8c86-9533-4bda-8b1c-fbf35a60c071
  taints:
  - effect: NoSchedule
    key: node.kubernetes.io/not-ready
status:
  conditions:
  - lastHeartbeatTime: null
    lastTransitionTime: "2026-12-30T10:51:04Z"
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
