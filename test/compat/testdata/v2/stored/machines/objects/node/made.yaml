apiVersion: v1
kind: Node
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/labels: '{"node.kubernetes.io/instance-type":"1cpu-192mib"}'
    machine.openshift.io/machine: ${NAMESPACE}/made
  creationTimestamp: "2026-12-30T11:04:02Z"
  labels:
    node.kubernetes.io/instance-type: 1cpu-192mib
  name: made
  resourceVersion: "284"
  uid: bebbd854-9926-4596-b895-5f96759dc576
spec:
  providerID: libvirt:///9b9ab39e-eb01-4f57-ba7c-8873e88b99ee
  taints:
  - effect: NoSchedule
    key: node.kubernetes.io/not-ready
status:
  conditions:
  - lastHeartbeatTime: null
    lastTransitionTime: "2026-12-30T11:04:02Z"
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
