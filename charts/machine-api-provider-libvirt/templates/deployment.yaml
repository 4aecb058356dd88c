{{- $deployment := .Files.Get "config/manager/deployment.yaml" | fromYaml }}
{{- $pod := $deployment.spec.template.spec }}
{{- $manager := first $pod.containers }}
{{- $args := $manager.args }}
{{- range include "components" . | fromYamlArray }}
  {{- $args = append $args (printf "--%s" .) }}
{{- end }}
{{- $env := $manager.env }}
{{- $mounts := $manager.volumeMounts }}
{{- $volumes := $pod.volumes }}
{{- if .Values.webhook }}
  {{- $args = append $args "--webhook-cert-dir=/etc/webhook" }}
  {{- $_ := set $manager "ports" (append $manager.ports (dict "name" "webhook" "containerPort" 9443)) }}
  {{- $mounts = append $mounts (dict "name" "webhook" "mountPath" "/etc/webhook" "readOnly" true) }}
  {{- $volumes = append $volumes (dict "name" "webhook" "secret" (dict "secretName" "machine-api-provider-libvirt-webhook")) }}
{{- end }}
{{- if .Values.monitoring }}
  {{- $args = append $args "--metrics-secure" }}
{{- end }}
{{- if .Values.imageCABundle }}
  {{- /* Go reads this directory as well as the system's bundle, once, so a change restarts the manager. */}}
  {{- $env = append $env (dict "name" "SSL_CERT_DIR" "value" "/etc/image-ca") }}
  {{- $mounts = append $mounts (dict "name" "image-ca" "mountPath" "/etc/image-ca" "readOnly" true) }}
  {{- $volumes = append $volumes (dict "name" "image-ca" "configMap" (dict "name" "machine-api-provider-libvirt-image-ca")) }}
  {{- $_ := set $deployment.spec.template.metadata "annotations" (dict "checksum/image-ca" (sha256sum .Values.imageCABundle)) }}
{{- end }}
{{- $_ := set $deployment.metadata "namespace" .Release.Namespace }}
{{- $_ = set $deployment.spec "replicas" (int .Values.replicas) }}
{{- $_ = set $manager "image" .Values.image }}
{{- $_ = set $manager "args" (concat $args .Values.extraArgs) }}
{{- $_ = set $manager "env" (concat $env .Values.extraEnv) }}
{{- $_ = set $manager "volumeMounts" $mounts }}
{{- $_ = set $pod "volumes" $volumes }}
{{- $_ = set $manager "resources" (.Values.resources | default $manager.resources) }}
{{- range $key, $value := pick .Values "imagePullSecrets" "nodeSelector" "tolerations" "affinity" }}
  {{- if $value }}
    {{- $_ := set $pod $key $value }}
  {{- end }}
{{- end }}
{{ toYaml $deployment }}
