# The manager's image, with its tag. A published chart names the image of its release.
image: machine-api-provider-libvirt:latest
imagePullSecrets: []
replicas: 2

# Install the Machine API's own CRDs. Turn this off where machine-api-operator has installed them.
machineAPICRDs: true
# Also run the MachineSet, nodelink and MachineHealthCheck controllers.
standalone: true
# Issue a bootstrap token to each Machine. Whoever can write Machines can then add Nodes.
bootstrapTokens: false
# Approve the serving certificates of Machines' kubelets.
approveKubeletServing: false

# Further flags and environment variables for the manager.
extraArgs: []
extraEnv: []
# These replace the Deployment's own, if they are set.
resources: {}
nodeSelector: {}
tolerations: []
