{{- if .Values.caBundle }}
{{- range list "moim.metadata" "moim.sandboxMetadata" }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include . (list $ "ca-bundle") | nindent 2 }}
data:
  bundle.pem: {{ $.Values.caBundle | trimPrefix "\ufeff" | toJson }}
{{- end }}
{{- end }}
