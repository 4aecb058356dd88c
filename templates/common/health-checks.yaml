checks:
  # A first boot may have to wait for the image and for packages.
  nodeStartupTimeoutSeconds: 1800
  unhealthyNodeConditions:
    - {type: Ready, status: Unknown, timeoutSeconds: 300}
