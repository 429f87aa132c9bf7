{{- define "moim.name" -}}
{{ ternary .Release.Name (printf "%s-moim" .Release.Name) (contains "moim" .Release.Name) | trunc 40 | trimSuffix "-" }}
{{- end }}

{{- define "moim.sandboxNamespace" -}}
{{- $name := .Values.sandbox.namespace | default (printf "%s-sandboxes" (trunc 53 .Release.Namespace)) }}
{{- if eq $name .Release.Namespace }}
{{- fail "sandbox.namespace: must not be the release's own namespace" }}
{{- end }}
{{- $name }}
{{- end }}

{{- define "moim.keysSecret" -}}
{{ .Values.keys.existingSecret | default (printf "%s-keys" (include "moim.name" .)) }}
{{- end }}

{{/* (list $ component) */}}
{{- define "moim.host" -}}
{{ include "moim.name" (first .) }}-{{ last . }}.{{ (first .).Release.Namespace }}.svc
{{- end }}

{{- define "moim.publicUrl" -}}
{{- $ingress := .Values.ingress.gateway }}
{{- if .Values.publicUrl }}{{ .Values.publicUrl }}
{{- else if $ingress.host }}http{{ if or $ingress.tlsSecret $ingress.parentRefs }}s{{ end }}://{{ $ingress.host }}
{{- else }}http://localhost:8080
{{- end }}
{{- end }}

{{- define "moim.adminUrl" -}}
{{- $ingress := .Values.ingress.adminApi }}
{{- if .Values.adminUrl }}{{ .Values.adminUrl }}
{{- else if $ingress.host }}http{{ if or $ingress.tlsSecret $ingress.parentRefs }}s{{ end }}://{{ $ingress.host }}
{{- else }}http://localhost:8081
{{- end }}
{{- end }}

{{- define "moim.grpcAddress" -}}
{{- if .Values.grpc.publicAddress }}{{ .Values.grpc.publicAddress }}
{{- else if .Values.ingress.grpc.host }}{{ .Values.ingress.grpc.host }}:443
{{- end }}
{{- end }}

{{/* (list $ component). Pods get no version label, which would restart the stores at every upgrade. */}}
{{- define "moim.selector" -}}
app.kubernetes.io/name: moim
app.kubernetes.io/instance: {{ (first .).Release.Name | quote }}
app.kubernetes.io/component: {{ last . }}
{{- end }}

{{/* (list $ component) */}}
{{- define "moim.labels" -}}
{{ include "moim.selector" . }}
app.kubernetes.io/version: {{ (first .).Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ (first .).Release.Service }}
{{- end }}

{{/* (list $ component): the metadata of an object that is named for its component. */}}
{{- define "moim.metadata" -}}
name: {{ include "moim.name" (first .) }}-{{ last . }}
namespace: {{ (first .).Release.Namespace | quote }}
labels:
  {{- include "moim.labels" . | nindent 2 }}
{{- end }}

{{/* (list $ name): the same in the sandboxes' namespace. */}}
{{- define "moim.sandboxMetadata" -}}
name: {{ include "moim.name" (first .) }}-{{ last . }}
namespace: {{ include "moim.sandboxNamespace" (first .) | quote }}
labels:
  {{- include "moim.labels" (list (first .) "sandbox") | nindent 2 }}
{{- end }}
