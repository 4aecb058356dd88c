{{- if .Values.csi.enabled }}
{{- range $file := list "controller" "rbac" "node" "storageclass" }}
  {{- range $.Files.Get (printf "config/components/csi/%s.yaml" $file) | splitList "\n---\n" }}
    {{- $object := fromYaml . }}
    {{- if eq ($object.metadata.namespace | default "") "machine-api" }}
      {{- $_ := set $object.metadata "namespace" $.Release.Namespace }}
    {{- end }}
    {{- range $object.subjects }}
      {{- $_ := set . "namespace" $.Release.Namespace }}
    {{- end }}
    {{- if has $object.kind (list "Deployment" "DaemonSet") }}
      {{- $pod := $object.spec.template.spec }}
      {{- $_ := set (first $pod.containers) "image" $.Values.image }}
      {{- with $.Values.imagePullSecrets }}
        {{- $_ = set $pod "imagePullSecrets" . }}
      {{- end }}
    {{- end }}
    {{- if eq $object.kind "StorageClass" }}
      {{- $_ := set $object.parameters "poolName" $.Values.csi.poolName }}
    {{- end }}
---
{{ toYaml $object }}
  {{- end }}
{{- end }}
{{- end }}
