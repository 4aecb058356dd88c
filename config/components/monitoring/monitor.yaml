apiVersion: v1
kind: Service
metadata:
  name: machine-api-provider-libvirt-metrics
  labels: &labels
    app.kubernetes.io/name: machine-api-provider-libvirt
spec:
  selector: *labels
  ports:
    - {name: metrics, port: 8081, targetPort: metrics}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: machine-api-provider-libvirt
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: machine-api-provider-libvirt
  endpoints:
    - port: metrics
      scheme: https
      bearerTokenFile: /var/run/secrets/kubernetes.io/serviceaccount/token
      # The certificate is self-signed. With --metrics-cert-dir, give its CA here instead.
      tlsConfig: {insecureSkipVerify: true}
