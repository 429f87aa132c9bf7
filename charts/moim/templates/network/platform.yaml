{{- /* These hold from the other side too, so that no rule for sandboxes can open a way to the platform. */}}
{{- if .Values.networkPolicy.enabled }}
{{- range $name, $port := dict "postgresql" 5432 "valkey" 6379 "collector" 4318 }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "moim.metadata" (list $ $name) | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "moim.selector" (list $ $name) | nindent 6 }}
  policyTypes: [Ingress]
  ingress:
    - from:
        {{- range list "gateway" "admin-api" "task-worker" }}
        {{- include "moim.peer" (list $ .) | nindent 8 }}
        {{- end }}
      ports: [{ protocol: TCP, port: {{ $port }} }]
    {{- if eq $name "collector" }}
    {{- include "moim.scrapers" $ | nindent 4 }}
    {{- end }}
{{- end }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "moim.metadata" (list . "task-worker") | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "moim.selector" (list . "task-worker") | nindent 6 }}
  policyTypes: [Ingress]
  ingress:
    {{- include "moim.scrapers" . | nindent 4 }}
    # From anywhere, so that only a sandbox's own policy can be what closes one of them.
    - ports:
        {{- range include "moim.canaryPorts" . | fromJson }}
        - { protocol: TCP, port: {{ . }} }
        {{- end }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "moim.metadata" (list . "admin-api") | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "moim.selector" (list . "admin-api") | nindent 6 }}
  policyTypes: [Ingress]
  ingress:
    - from:
        {{- include "moim.noSandbox" . | nindent 8 }}
        {{- $exposed := ne .Values.adminApi.service.type "ClusterIP" }}
        {{- range .Values.networkPolicy.adminFrom | default (ternary (list "0.0.0.0/0" "::/0") list $exposed) }}
        - ipBlock: { cidr: {{ quote . }} }
        {{- end }}
      ports:
        - { protocol: TCP, port: 8081 }
    {{- /* The proxy port joins that rule, unless the operator has named the controller. */}}
    {{- with .Values.networkPolicy.ingressFrom }}
    - from:
        {{- include "moim.sources" . | trim | nindent 8 }}
      ports:
    {{- end }}
        {{- include "moim.proxyPolicyPorts" (list . "admin-api") | trim | nindent 8 }}
    {{- include "moim.scrapers" . | nindent 4 }}
{{- with .Values.networkPolicy.ingressFrom }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "moim.metadata" (list $ "gateway") | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "moim.selector" (list $ "gateway") | nindent 6 }}
  policyTypes: [Ingress]
  ingress:
    - ports: [{ protocol: TCP, port: 8080 }, { protocol: TCP, port: 8090 }]
    - from:
        {{- include "moim.sources" . | trim | nindent 8 }}
      ports:
        {{- include "moim.proxyPolicyPorts" (list $ "gateway") | trim | nindent 8 }}
    {{- include "moim.scrapers" $ | nindent 4 }}
{{- end }}
{{- end }}
