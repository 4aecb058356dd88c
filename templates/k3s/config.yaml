# There is no cloud controller. The default, external, would have the Nodes wait for one.
serverConfig:
  cloudProviderName: ""
  disableCloudController: true
  # k3s's providers do not read these from the Cluster.
  clusterCidr: "${POD_CIDR:=10.244.0.0/16}"
  serviceCidr: "${SERVICE_CIDR:=10.96.0.0/12}"
agentConfig:
  kubeletArgs: ["provider-id={{ ds.meta_data.provider_id }}"]
