{{- $namespace := include "moim.sandboxNamespace" . }}
{{- if .Values.sandbox.createNamespace }}
apiVersion: v1
kind: Namespace
metadata:
  name: {{ $namespace | quote }}
  labels:
    {{- include "moim.labels" (list . "sandbox") | nindent 4 }}
    pod-security.kubernetes.io/enforce: restricted
    pod-security.kubernetes.io/warn: restricted

{{- /* A pod can use only the pull Secrets of its own namespace. */}}
{{- range $name := .Values.images.pullSecrets }}
{{- with lookup "v1" "Secret" $.Release.Namespace $name }}
---
apiVersion: v1
kind: Secret
metadata:
  name: {{ $name | quote }}
  namespace: {{ $namespace | quote }}
  labels:
    {{- include "moim.labels" (list $ "sandbox") | nindent 4 }}
type: {{ .type }}
data: {{ toJson .data }}
{{- end }}
{{- end }}
{{- end }}
