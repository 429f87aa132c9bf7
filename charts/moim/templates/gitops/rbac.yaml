{{- if .Values.gitops.enabled }}
{{- $name := include "moim.name" . }}
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  {{- include "moim.metadata" (list . "gitops") | nindent 2 }}
rules:
  - { apiGroups: [moim.dev], resources: [tenants], verbs: [list] }
  - { apiGroups: [moim.dev], resources: [tenants/status], verbs: [patch] }
  - { apiGroups: [""], resources: [namespaces], verbs: [get] }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  {{- include "moim.metadata" (list . "gitops") | nindent 2 }}
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: {{ $name }}-gitops }
subjects: [{ kind: ServiceAccount, name: {{ $name }}-admin-api, namespace: {{ .Release.Namespace | quote }} }]
{{- end }}
