{{- /* The objects come from the files that kustomize uses, through the link config, so that the two cannot differ. */}}
{{- $files := list "crd/libvirtproviderconfig.openshift.io_libvirthosts" "guard/policy" "rbac/namespaced" "rbac/hosts" "rbac/cluster" "secrets-policy/policy" }}
{{- if .Values.machineAPICRDs }}
  {{- $files = concat $files (list "crd/machine-api/machines" "crd/machine-api/machinesets" "crd/machine-api/machinehealthchecks") }}
{{- end }}
{{- range include "components" . | fromYamlArray }}
  {{- $files = append $files (printf "components/%s/rbac" .) }}
{{- end }}

{{- range $file := $files }}
  {{- range $.Files.Get (printf "config/%s.yaml" $file) | required (printf "the chart lacks config/%s.yaml" $file) | splitList "\n---\n" }}
    {{- $object := fromYaml . }}
    {{- if has $object.kind (list "ServiceAccount" "RoleBinding") }}
      {{- $_ := set $object.metadata "namespace" ($object.metadata.namespace | default $.Release.Namespace) }}
    {{- end }}
    {{- range $object.subjects }}
      {{- $_ := set . "namespace" $.Release.Namespace }}
    {{- end }}
    {{- /* A chart cannot label its namespace, so the policy that protects it has to name it. */}}
    {{- if and (hasPrefix "guard/" $file) (eq $object.kind "ValidatingAdmissionPolicy") }}
      {{- $labelled := "oldObject.metadata.?labels[?'libvirtproviderconfig.openshift.io/keep'].orValue('') == 'true'" }}
      {{- $own := printf "request.resource.resource == 'namespaces' && oldObject.metadata.name == '%s'" $.Release.Namespace }}
      {{- $_ := unset $object.spec.matchConstraints "objectSelector" }}
      {{- $_ = set $object.spec "matchConditions" (list (dict "name" "is-kept" "expression" (printf "%s || (%s)" $labelled $own))) }}
    {{- end }}
    {{- /* Uninstalling leaves the Machines, and so their VMs. */}}
    {{- if or (hasPrefix "crd/" $file) (hasPrefix "guard/" $file) }}
      {{- $_ := merge $object.metadata (dict "labels" (dict "libvirtproviderconfig.openshift.io/keep" "true") "annotations" (dict "helm.sh/resource-policy" "keep")) }}
    {{- end }}
---
{{ toYaml $object }}
  {{- end }}
{{- end }}
