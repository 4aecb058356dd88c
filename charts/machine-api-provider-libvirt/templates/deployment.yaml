{{- $deployment := .Files.Get "config/manager/deployment.yaml" | fromYaml }}
{{- $pod := $deployment.spec.template.spec }}
{{- $manager := first $pod.containers }}
{{- $args := $manager.args }}
{{- range include "components" . | fromYamlArray }}
  {{- $args = append $args (printf "--%s" .) }}
{{- end }}
{{- $_ := set $deployment.metadata "namespace" .Release.Namespace }}
{{- $_ = set $deployment.spec "replicas" (int .Values.replicas) }}
{{- $_ = set $manager "image" .Values.image }}
{{- $_ = set $manager "args" (concat $args .Values.extraArgs) }}
{{- $_ = set $manager "env" (concat $manager.env .Values.extraEnv) }}
{{- $_ = set $manager "resources" (.Values.resources | default $manager.resources) }}
{{- range $key, $value := pick .Values "imagePullSecrets" "nodeSelector" "tolerations" }}
  {{- if $value }}
    {{- $_ := set $pod $key $value }}
  {{- end }}
{{- end }}
{{ toYaml $deployment }}
