apiVersion: v1
kind: Node
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/labels: '{"libvirtproviderconfig.openshift.io/host":"lab","node.kubernetes.io/instance-type":"1cpu-16mib","topology.kubernetes.io/region":"lab","topology.kubernetes.io/zone":"a"}'
    machine.openshift.io/machine: ${NAMESPACE}/stopped
  creationTimestamp: "2026-12-30T10:51:01Z"
  labels:
    libvirtproviderconfig.openshift.io/host: lab
    node.kubernetes.io/instance-type: 1cpu-16mib
    topology.kubernetes.io/region: lab
    topology.kubernetes.io/zone: a
  name: stopped
  resourceVersion: "362"
  uid: d17f8dcf-081c-420d-ab5b-1830cc715f62
spec:
  providerID: libvirt:///2efdf3b0-9087-4876-bfc7-1a2963d03b7a
  taints:
  - effect: NoSchedule
    key: node.kubernetes.io/not-ready
  - effect: NoExecute
    key: node.kubernetes.io/out-of-service
    timeAdded: "2026-12-30T10:51:05Z"
    value: libvirt
status:
  conditions:
  - lastHeartbeatTime: null
    lastTransitionTime: "2026-12-30T10:51:01Z"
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
