apiVersion: v1
kind: Node
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/labels: '{"libvirtproviderconfig.openshift.io/host":"a","node.kubernetes.io/instance-type":"1cpu-16mib"}'
    machine.openshift.io/machine: ${NAMESPACE}/delete-first-lqjs2
  creationTimestamp: "2026-12-30T10:51:22Z"
  labels:
    libvirtproviderconfig.openshift.io/host: a
    node.kubernetes.io/instance-type: 1cpu-16mib
  name: delete-first-lqjs2
  resourceVersion: "456"
  uid: 807f7a9c-f22a-4039-9f2f-3ac59aab958f
spec:
  providerID: libvirt:///71f090b1-30a7-4d4c-8871-d6e2defd6464
  taints:
  - effect: NoSchedule
    key: node.kubernetes.io/not-ready
  unschedulable: true
status:
  conditions:
  - lastHeartbeatTime: null
    lastTransitionTime: "2026-12-30T10:51:21Z"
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
