apiVersion: v1
kind: Node
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/labels: '{"libvirtproviderconfig.openshift.io/host":"a","node.kubernetes.io/instance-type":"1cpu-16mib"}'
    machine.openshift.io/machine: ${NAMESPACE}/handed-over-w88q7
  creationTimestamp: "2026-12-30T10:52:02Z"
  labels:
    libvirtproviderconfig.openshift.io/host: a
    node.kubernetes.io/instance-type: 1cpu-16mib
  name: handed-over-w88q7
  resourceVersion: "431"
  uid: 1f24a718-bb57-47fe-9b50-376159aa0bc0
spec:
  providerID: libvirt:///9279ab78-0e25-4672-8483-745a79b5c7d4
  taints:
  - effect: NoSchedule
    key: node.kubernetes.io/not-ready
status:
  conditions:
  - lastHeartbeatTime: null
    lastTransitionTime: "2026-12-30T10:52:02Z"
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
