# Replaces the k3s sample's Machines when they fail or their Nodes stay unready.
apiVersion: machine.openshift.io/v1beta1
kind: MachineHealthCheck
metadata:
  name: k3s-workers
spec:
  selector:
    matchLabels:
      machine.openshift.io/cluster-api-machineset: k3s-workers
  maxUnhealthy: 40%
  # An image import counts towards this.
  nodeStartupTimeout: 20m
  unhealthyConditions:
    - {type: Ready, status: "False", timeout: 5m}
    - {type: Ready, status: Unknown, timeout: 5m}
