#cloud-config
write_files:
  - path: /root/install-node.sh
    permissions: "0700"
    content: |
<% installScript %>
  - path: /etc/default/kubelet
    content: |
      KUBELET_EXTRA_ARGS=--provider-id={{ .ProviderID }}<% if .ServingCertificate %> --rotate-server-certificates<% end %>
runcmd:
  - /root/install-node.sh v<% .Version %> '<% or .Mirror "none" %>' '<% or .Proxy "none" %>' || exit 1
  - kubeadm join '{{ .APIServer }}' --token {{ .BootstrapToken }} --discovery-token-ca-cert-hash {{ .CACertHash }}
