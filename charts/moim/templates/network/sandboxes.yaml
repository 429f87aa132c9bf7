{{- $policy := .Values.networkPolicy }}
{{- if $policy.enabled }}
{{- include "moim.keepCanaryClosed" . }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "moim.sandboxMetadata" (list . "sandboxes") | nindent 2 }}
spec:
  podSelector: {}
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        {{- include "moim.peer" (list . "task-worker") | nindent 8 }}
      ports: [{ protocol: TCP, port: 7070 }]
  egress:
    {{- if not (include "moim.closesDns" .) }}
    {{- include "moim.toDns" . | nindent 4 }}
    {{- end }}
    {{- include "moim.toCanary" (list . "allowed") | nindent 4 }}
    - to:
        {{- include "moim.peer" (list . "gateway") | nindent 8 }}
      ports: [{ protocol: TCP, port: 8080 }]
    {{- include "moim.egress" (list . "networkPolicy.allow" $policy.allow) | trim | nindent 4 }}

{{- if and (not .Values.sandbox.createNamespace) (not $policy.never) }}
{{- fail "networkPolicy.never: must list the Kubernetes API's addresses when sandbox.createNamespace is false" }}
{{- end }}

{{- with include "moim.indexRules" . | fromJsonArray }}
---
# task-worker takes this label off, and sees the canary's port close, before a pod gets its secrets.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "moim.sandboxMetadata" (list $ "package-index") | nindent 2 }}
spec:
  podSelector: { matchLabels: { moim/installing: "true" } }
  policyTypes: [Egress]
  egress:
    {{- include "moim.egress" (list $ "networkPolicy.packageIndex" .) | trim | nindent 4 }}
    {{- include "moim.toCanary" (list $ "index") | nindent 4 }}
    {{- include "moim.toDnsFor" (list $ .) | nindent 4 }}
{{- end }}

{{- range $tenant, $rules := $policy.tenants }}
{{- /* A label cannot hold every name, so pods carry its hash. */}}
{{- $hash := sha256sum $tenant | trunc 32 }}
{{- with $rules }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "moim.sandboxMetadata" (list $ (printf "tenant-%s" (trunc 12 $hash))) | nindent 2 }}
  annotations: { moim/tenant: {{ toJson $tenant }} }
spec:
  podSelector: { matchLabels: { moim/tenant: {{ $hash | quote }} } }
  policyTypes: [Egress]
  egress:
    {{- include "moim.egress" (list $ (printf "networkPolicy.tenants.%s" $tenant) .) | trim | nindent 4 }}
    {{- include "moim.toDnsFor" (list $ .) | nindent 4 }}
{{- end }}
{{- end }}
{{- end }}
