# There is no cloud controller. The default, external, would have the Nodes wait for one.
serverConfig: {cloudProviderName: "", disableCloudController: true}
agentConfig:
  kubeletArgs: ["provider-id={{ ds.meta_data.provider_id }}"]
