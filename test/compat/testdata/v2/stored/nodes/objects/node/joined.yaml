apiVersion: v1
kind: Node
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/labels: '{"libvirtproviderconfig.openshift.io/host":"lab","node.kubernetes.io/instance-type":"1cpu-16mib","topology.kubernetes.io/region":"lab","topology.kubernetes.io/zone":"a"}'
    machine.openshift.io/machine: ${NAMESPACE}/joined
  creationTimestamp: "2026-12-30T10:50:50Z"
  labels:
    libvirtproviderconfig.openshift.io/host: lab
    node.kubernetes.io/instance-type: 1cpu-16mib
    topology.kubernetes.io/region: lab
    topology.kubernetes.io/zone: a
  name: joined
  resourceVersion: "330"
  uid: a17bd668-9fa3-4f1f-863d-9434a4c24520
spec:
  providerID: libvirt:///f5406be7-e20c-4160-a48f-293b8759b950
  taints:
  - effect: NoSchedule
    key: node.kubernetes.io/not-ready
status:
  conditions:
  - lastHeartbeatTime: null
    lastTransitionTime: "2026-12-30T10:50:49Z"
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
