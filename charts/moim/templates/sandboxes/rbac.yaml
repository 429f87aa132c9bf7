{{- $name := printf "%s-task-worker" (include "moim.name" .) }}
# It can enter no pod and change no NetworkPolicy. Patching a Secret also shows it, so keep none of value here.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  {{- include "moim.sandboxMetadata" (list . "task-worker") | nindent 2 }}
rules:
  - { apiGroups: [apps], resources: [deployments], verbs: [get, list, watch, create, update, delete] }
  - { apiGroups: [""], resources: [pods], verbs: [list, watch, patch, delete] }
  - { apiGroups: [""], resources: [secrets], verbs: [create, patch] }
  - { apiGroups: [policy], resources: [poddisruptionbudgets], verbs: [create, patch] }
  - { apiGroups: [""], resources: [events], verbs: [list] }
  - { apiGroups: [""], resources: [podtemplates], verbs: [get] }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  {{- include "moim.sandboxMetadata" (list . "task-worker") | nindent 2 }}
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: {{ $name }} }
subjects: [{ kind: ServiceAccount, name: {{ $name }}, namespace: {{ .Release.Namespace | quote }} }]
