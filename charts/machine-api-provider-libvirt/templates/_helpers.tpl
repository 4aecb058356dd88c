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
{{- if .Values.clusterAPI }}
- cluster-api
{{- end }}
{{- end }}

{{- /* This is "true" if an installation in another namespace has the usual cluster-wide objects. */}}
{{- define "isSecond" }}
{{- $binding := lookup "rbac.authorization.k8s.io/v1" "ClusterRoleBinding" "" "machine-api-provider-libvirt-nodes" }}
{{- if and $binding (ne (first $binding.subjects).namespace .Release.Namespace) }}true{{ end }}
{{- end }}

{{- /* A second release's own cluster-wide objects have this after their names, and keep it when the first has gone. */}}
{{- define "suffix" }}
{{- $suffix := printf "-%s" .Release.Namespace }}
{{- $own := lookup "rbac.authorization.k8s.io/v1" "ClusterRoleBinding" "" (print "machine-api-provider-libvirt-nodes" $suffix) }}
{{- if or $own (include "isSecond" .) }}{{ $suffix }}{{ end }}
{{- end }}
