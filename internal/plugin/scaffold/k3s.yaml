#cloud-config
packages: [ca-certificates, curl]
write_files:
  - path: /etc/rancher/k3s/config.yaml
    permissions: "0600"
    content: |
      server: "https://{{ .APIServer }}"
      token: "{{ .K3sToken }}"
      kubelet-arg: ["provider-id={{ .ProviderID }}"]
runcmd:
  - curl -fsSL --retry 5 https://get.k3s.io | INSTALL_K3S_CHANNEL=v<% .Version.Major %>.<% .Version.Minor %> sh -s - agent
