{{- if .Values.podDisruptionBudget }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: machine-api-provider-libvirt
  namespace: {{ .Release.Namespace | quote }}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: machine-api-provider-libvirt
{{- end }}
{{- if .Values.imageCABundle }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: machine-api-provider-libvirt-image-ca
  namespace: {{ .Release.Namespace | quote }}
data:
  ca.crt: {{ .Values.imageCABundle | toJson }}
{{- end }}
{{- if .Values.monitoring }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: machine-api-provider-libvirt-dashboard
  namespace: {{ .Release.Namespace | quote }}
  labels:
    grafana_dashboard: "1"
data:
  dashboard.json: {{ .Files.Get "config/components/monitoring/dashboard.json" | toJson }}
{{- end }}
