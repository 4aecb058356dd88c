{{- /* Each of these kustomize components has a file of roles, and turns on the flag of the same name. */}}
{{- define "components" }}
{{- if .Values.standalone }}
- standalone
{{- end }}
{{- if .Values.bootstrapTokens }}
- bootstrap-tokens
{{- end }}
{{- if .Values.approveKubeletServing }}
- approve-kubelet-serving
{{- end }}
{{- end }}
