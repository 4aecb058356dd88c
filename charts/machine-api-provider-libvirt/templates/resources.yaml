{{- /* The objects come from the files that kustomize uses, through the link config, so that the two cannot differ. */}}
{{- $files := list "rbac/namespaced" "rbac/hosts" "rbac/cluster" "secrets-policy/policy" }}
{{- if and .Values.crds (not (include "isSecond" .)) }}
  {{- $files = concat $files (list "crd/libvirtproviderconfig.openshift.io_libvirthosts" "crd/libvirtproviderconfig.openshift.io_libvirtvolumes" "guard/policy") }}
  {{- if .Values.machineAPICRDs }}
    {{- $files = concat $files (list "crd/machine-api/machines" "crd/machine-api/machinesets" "crd/machine-api/machinehealthchecks") }}
  {{- end }}
  {{- if .Values.clusterAPI }}
    {{- range list "clusters" "clustertemplates" "machines" "machinetemplates" }}
      {{- $files = append $files (printf "crd/cluster-api/infrastructure.cluster.x-k8s.io_libvirt%s" .) }}
    {{- end }}
  {{- end }}
{{- end }}
{{- range include "components" . | fromYamlArray }}
  {{- $files = append $files (printf "components/%s/rbac" .) }}
{{- end }}
{{- if .Values.clusterAPI }}
  {{- $files = append $files "rbac/cluster-api/role" }}
{{- end }}
{{- if .Values.webhook }}
  {{- $files = concat $files (list "components/webhook/webhook" "components/cert-manager/certificate") }}
{{- end }}
{{- if .Values.monitoring }}
  {{- $files = concat $files (list "components/monitoring/rbac" "components/monitoring/monitor" "components/monitoring/rules") }}
{{- end }}

{{- $clusterWide := list "CustomResourceDefinition" "ClusterRole" "ClusterRoleBinding" "ValidatingAdmissionPolicy" "ValidatingAdmissionPolicyBinding" "ValidatingWebhookConfiguration" }}
{{- $suffix := include "suffix" . }}
{{- $webhook := "machine-api-provider-libvirt-webhook" }}
{{- range $file := $files }}
  {{- range $.Files.Get (printf "config/%s.yaml" $file) | required (printf "the chart lacks config/%s.yaml" $file) | splitList "\n---\n" }}
    {{- $object := fromYaml . }}
    {{- $isKept := or (hasPrefix "crd/" $file) (hasPrefix "guard/" $file) }}
    {{- /* Two releases would have an object of the same name outside their own namespaces. */}}
    {{- if and (not $isKept) (or (has $object.kind $clusterWide) $object.metadata.namespace) }}
      {{- $_ := set $object.metadata "name" (print $object.metadata.name $suffix) }}
    {{- end }}
    {{- if and $object.roleRef (not (hasPrefix "system:" $object.roleRef.name)) }}
      {{- $_ := set $object.roleRef "name" (print $object.roleRef.name $suffix) }}
    {{- end }}
    {{- if and (not $isKept) (eq $object.kind "ValidatingAdmissionPolicyBinding") }}
      {{- $_ := set $object.spec "policyName" (print $object.spec.policyName $suffix) }}
    {{- end }}
    {{- if not (has $object.kind $clusterWide) }}
      {{- $_ := set $object.metadata "namespace" ($object.metadata.namespace | default $.Release.Namespace) }}
    {{- end }}
    {{- if eq $object.kind "Certificate" }}
      {{- $_ := set $object.spec "dnsNames" (list (printf "%s.%s.svc" $webhook $.Release.Namespace)) }}
    {{- end }}
    {{- range $object.webhooks }}
      {{- $_ := set .clientConfig.service "namespace" $.Release.Namespace }}
      {{- $_ = set $object.metadata "annotations" (dict "cert-manager.io/inject-ca-from" (printf "%s/%s" $.Release.Namespace $webhook)) }}
    {{- end }}
    {{- /* clusterctl move only sees the objects of CRDs that have this label. */}}
    {{- if and $.Values.clusterAPI (hasPrefix "crd/" $file) (hasPrefix "libvirt" $object.metadata.name) }}
      {{- $_ := set $object.metadata "labels" (set ($object.metadata.labels | default dict) "clusterctl.cluster.x-k8s.io" "") }}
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
    {{- if $isKept }}
      {{- $_ := merge $object.metadata (dict "labels" (dict "libvirtproviderconfig.openshift.io/keep" "true") "annotations" (dict "helm.sh/resource-policy" "keep")) }}
    {{- end }}
---
{{ toYaml $object }}
  {{- end }}
{{- end }}
