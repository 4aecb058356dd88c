apiVersion: v1
kind: Node
metadata:
  annotations:
    libvirtproviderconfig.openshift.io/labels: '{"libvirtproviderconfig.openshift.io/host":"a","node.kubernetes.io/instance-type":"1cpu-16mib"}'
    machine.openshift.io/machine: ${NAMESPACE}/handed-over-wm5xm
  creationTimestamp: "2026-12-30T10:51:22Z"
  labels:
    libvirtproviderconfig.openshift.io/host: a
    node.kubernetes.io/instance-type: 1cpu-16mib
  name: handed-over-wm5xm
  resourceVersion: "441"
  uid: 2046c1ec-86f4-478c-84ac-90146cc25b55
spec:
  providerID: libvirt:///c1301042-01ca-412c-b698-fa152ea1f453
  taints:
  - effect: NoSchedule
    key: node.kubernetes.io/not-ready
  unschedulable: true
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
