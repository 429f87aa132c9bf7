{{- if include "moim.hasEgressProxy" . }}
{{- $policy := .Values.networkPolicy }}
{{- if not $policy.enabled }}
{{- fail "networkPolicy.enabled: must be true for a rule with a host, or sandboxes could go around the egress proxy" }}
{{- end }}
{{- if and .Values.proxy.url (not $policy.proxy) }}
{{- fail "networkPolicy.proxy: must say where proxy.url is, so that the egress proxy can reach it" }}
{{- end }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "moim.sandboxMetadata" (list . "to-egress-proxy") | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "moim.selector" (list . "sandbox") | nindent 6 }}
  policyTypes: [Egress]
  egress:
    - to:
        - podSelector:
            matchLabels:
              {{- include "moim.selector" (list . "egress-proxy") | nindent 14 }}
      ports: [{ protocol: TCP, port: 3128 }]
{{- if include "moim.closesDns" . }}
---
# For the proxy, and for sandboxes from before the first rule with a host, until they have been replaced.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "moim.sandboxMetadata" (list . "dns") | nindent 2 }}
spec:
  podSelector: { matchExpressions: [{ key: moim/dns, operator: DoesNotExist }] }
  policyTypes: [Egress]
  egress:
    {{- include "moim.toDns" . | nindent 4 }}
{{- end }}
---
{{- /* The proxy keeps tenants apart. This bounds it to what any of them may reach. */}}
{{- $ranges := list }}
{{- $rules := include "moim.egressRules" . | fromJson }}
{{- range concat (list $rules.allow $rules.packageIndex) (values $rules.tenants) }}
{{- range . }}
{{- if .cidr }}{{ $ranges = append $ranges (pick . "cidr" "ports" | toJson) }}{{ end }}
{{- if .host }}{{ $ranges = append $ranges (dict "cidr" "0.0.0.0/0" "ports" .ports | toJson) }}{{ end }}
{{- end }}
{{- end }}
{{- $ranges = uniq $ranges | sortAlpha | join "," | printf "[%s]" | fromJsonArray }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "moim.sandboxMetadata" (list . "egress-proxy") | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "moim.selector" (list . "egress-proxy") | nindent 6 }}
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - podSelector:
            matchLabels:
              {{- include "moim.selector" (list . "sandbox") | nindent 14 }}
      ports: [{ protocol: TCP, port: 3128 }]
  egress:
    {{- include "moim.egress" (list . "networkPolicy" $ranges) | trim | nindent 4 }}
    {{- include "moim.egress" (list . "networkPolicy.proxy" ($policy.proxy | default list)) | trim | nindent 4 }}
{{- end }}
