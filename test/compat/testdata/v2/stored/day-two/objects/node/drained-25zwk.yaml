apiVersion: v1
kind: Node
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/labels: '{"libvirtproviderconfig.openshift.io/host":"draining","node.kubernetes.io/instance-type":"1cpu-16mib"}'
    machine.openshift.io/machine: ${NAMESPACE}/drained-25zwk
  creationTimestamp: "2026-12-30T10:51:22Z"
  labels:
    libvirtproviderconfig.openshift.io/host: draining
    node.kubernetes.io/instance-type: 1cpu-16mib
  name: drained-25zwk
  resourceVersion: "345"
  uid: bb50eb7f-9b74-454f-b9fd-807ca4a0b34a
spec:
  providerID: libvirt:///0dca9192-6fd1-4692-99b8-af04de2252e3
  taints:
  - effect: NoSchedule
    key: node.kubernetes.io/not-ready
status:
  conditions:
  - lastHeartbeatTime: null
    lastTransitionTime: "2026-12-30T10:51:22Z"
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
