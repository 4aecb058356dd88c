# The manager's image, with its tag. A published chart names the image of its release.
image: machine-api-provider-libvirt:latest
imagePullSecrets: []
replicas: 2

# Install the CRDs, and the policy that protects them. A second release leaves them to the first by itself. Turn this
# off where clusterctl has installed them.
crds: true
# Install the Machine API's own CRDs. Turn this off where machine-api-operator has installed them.
machineAPICRDs: true
# Also run the MachineSet, nodelink and MachineHealthCheck controllers.
standalone: true
# Issue a bootstrap token to each Machine. Whoever can write Machines can then add Nodes.
bootstrapTokens: false
# Approve the serving certificates of Machines' kubelets.
approveKubeletServing: false
# Also serve Cluster API, in the release's namespace. Install Cluster API itself first.
clusterAPI: false
# Install the CSI driver for the Machine API's Nodes, and the StorageClass "libvirt" for a pool. Only one release can.
csi:
  enabled: false
  poolName: default
# Refuse a bad Machine, MachineSet or LibvirtHost as it is applied. This needs cert-manager.
webhook: false
# Serve the metrics over TLS, with a ServiceMonitor, alerts and a dashboard. This needs the Prometheus operator.
monitoring: false
# Let a drain evict only one replica at a time.
podDisruptionBudget: false
# Certificates in PEM, which the manager trusts for image servers beside the usual authorities.
imageCABundle: ""

# Further flags and environment variables for the manager.
extraArgs: []
extraEnv: []
# These replace the Deployment's own, if they are set.
resources: {}
nodeSelector: {}
tolerations: []
affinity: {}
