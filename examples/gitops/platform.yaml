# The platform team's part, for a release named moim in the namespace moim.
apiVersion: v1
kind: Namespace
metadata: { name: treasury }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: { name: moim-gitops, namespace: treasury }
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: moim-gitops }
subjects: [{ kind: ServiceAccount, name: moim-admin-api, namespace: moim }]
---
apiVersion: moim.dev/v1alpha1
kind: Tenant
metadata: { name: treasury, namespace: moim }
spec:
  namespaces: [treasury]
  quotas: { workflows: 10, cpu: 4, memory: 8Gi }
---
apiVersion: v1
kind: Namespace
metadata: { name: support }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: { name: moim-gitops, namespace: support }
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: moim-gitops }
subjects: [{ kind: ServiceAccount, name: moim-admin-api, namespace: moim }]
---
apiVersion: moim.dev/v1alpha1
kind: Tenant
metadata: { name: support, namespace: moim }
spec:
  namespaces: [support]
  quotas: { workflows: 5, cpu: 2, memory: 4Gi }
