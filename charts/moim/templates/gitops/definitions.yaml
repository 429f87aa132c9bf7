{{- /* Templates and not the folder crds/, which Helm never upgrades. Releases share them, so they outlive this one. */}}
{{- if and .Values.gitops.enabled .Values.gitops.crds }}
{{ .Files.Get "files/crds.yaml" }}
---
# It allows nothing until a RoleBinding in a tenant's namespace names it.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: moim-gitops
  annotations:
    helm.sh/resource-policy: keep
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
rules:
  - { apiGroups: [moim.dev], resources: [tenantroles, externalagents, workflows, grants], verbs: [list] }
  - apiGroups: [moim.dev]
    resources: [tenantroles/status, externalagents/status, workflows/status, grants/status]
    verbs: [patch]
  # Under a RoleBinding, `namespaces` is only the binding's own.
  - { apiGroups: [""], resources: [secrets, configmaps, namespaces], verbs: [get] }
{{- end }}
