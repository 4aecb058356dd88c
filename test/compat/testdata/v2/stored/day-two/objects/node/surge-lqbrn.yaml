apiVersion: v1
kind: Node
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/labels: '{"libvirtproviderconfig.openshift.io/host":"a","node.kubernetes.io/instance-type":"1cpu-16mib"}'
    machine.openshift.io/machine: ${NAMESPACE}/surge-lqbrn
  creationTimestamp: "2026-12-30T10:51:23Z"
  labels:
    libvirtproviderconfig.openshift.io/host: a
    node.kubernetes.io/instance-type: 1cpu-16mib
  name: surge-lqbrn
  resourceVersion: "356"
  uid: 44e9ac85-f8a5-4f72-b58b-45974b155cea
spec:
  providerID: libvirt:///8bbaa76a-3187-4c6d-a3b7-1c0b8f1b7628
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
