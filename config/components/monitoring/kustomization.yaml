# Metrics over TLS, alerts and a dashboard. Bind the ClusterRole
# machine-api-provider-libvirt-metrics-reader to Prometheus's account.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - rbac.yaml
  - monitor.yaml
  - rules.yaml
configMapGenerator:
  - name: machine-api-provider-libvirt-dashboard
    files: [dashboard.json]
    options:
      disableNameSuffixHash: true
      labels: {grafana_dashboard: "1"}
patches:
  - target: {kind: Deployment, name: machine-api-provider-libvirt}
    patch: '[{"op": "add", "path": "/spec/template/spec/containers/0/args/-", "value": "--metrics-secure"}]'
