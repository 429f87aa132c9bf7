{{- /* Each entrance that has a host gets an Ingress, or a route of the Gateway API if it has parentRefs. */}}
{{- $suffix := ternary "" "-proxied" (include "moim.proxyPorts" . | fromJson | empty) }}
{{- $nginx := dict
  "nginx.ingress.kubernetes.io/proxy-buffering" "off"
  "nginx.ingress.kubernetes.io/proxy-read-timeout" "86400"
  "nginx.ingress.kubernetes.io/proxy-body-size" "0"
  "nginx.ingress.kubernetes.io/proxy-request-buffering" "off"
  "nginx.org/proxy-buffering" "False"
  "nginx.org/proxy-read-timeout" "86400s"
  "nginx.org/client-max-body-size" "64m" }}
{{- /* admin-api takes requests with the prefix as they are. */}}
{{- $prefix := regexReplaceAll "^https?://[^/]+|/+$" (include "moim.adminUrl" .) "" | default "/" }}
{{- range list
  (dict "key" "gateway" "name" "gateway" "component" "gateway" "protocol" "http" "direct" 8080 "path" "/")
  (dict "key" "grpc" "name" "grpc" "component" "gateway" "protocol" "grpc" "direct" 8090 "path" "/")
  (dict "key" "adminApi" "name" "admin-api" "component" "admin-api" "protocol" "http" "direct" 8081 "path" $prefix) }}
{{- $own := get $.Values.ingress .key }}
{{- $isGrpc := eq .protocol "grpc" }}
{{- $service := printf "%s-%s%s" (include "moim.name" $) .name $suffix }}
{{- $annotations := mergeOverwrite (dict) $.Values.ingress.annotations ($own.annotations | default dict) }}

{{- if $own.parentRefs }}
{{- if not $own.host }}
{{- fail (printf "ingress.%s.host: is required with parentRefs" .key) }}
{{- else if or $own.tlsSecret $own.className }}
{{- fail (printf "ingress.%s: with parentRefs, the Gateway has the class and the certificate. Remove className and tlsSecret" .key) }}
{{- end }}
---
apiVersion: gateway.networking.k8s.io/v1
kind: {{ ternary "GRPCRoute" "HTTPRoute" $isGrpc }}
metadata:
  {{- include "moim.metadata" (list $ .name) | nindent 2 }}
  annotations: {{ toJson $annotations }}
spec:
  {{- /* Defaults are written out, or Argo CD would see a difference in what the API server adds. */}}
  parentRefs:
    {{- range $own.parentRefs }}
    - {{ merge (dict) . (dict "group" "gateway.networking.k8s.io" "kind" "Gateway") | toJson }}
    {{- end }}
  hostnames: [{{ $own.host | quote }}]
  rules:
    - backendRefs:
        - { group: "", kind: Service, name: {{ $service }}, port: {{ include "moim.backendPort" (list $ .component .protocol .direct) }}, weight: 1 }
      {{- if not $isGrpc }}
      matches: [{ path: { type: PathPrefix, value: {{ .path | quote }} } }]
      # No limit, because a stream or a blocking call lasts as long as its task.
      timeouts: { request: 0s }
      {{- end }}

{{- else if $own.host }}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  {{- include "moim.metadata" (list $ .name) | nindent 2 }}
  {{- $grpc := dict "nginx.ingress.kubernetes.io/backend-protocol" "GRPC" "nginx.org/grpc-services" $service }}
  annotations:
    {{- mergeOverwrite (dict) $nginx (ternary $grpc dict $isGrpc) $annotations | toYaml | nindent 4 }}
spec:
  {{- with $own.className | default $.Values.ingress.className }}
  ingressClassName: {{ . | quote }}
  {{- end }}
  {{- with $own.tlsSecret }}
  tls: [{ hosts: [{{ $own.host | quote }}], secretName: {{ . | quote }} }]
  {{- end }}
  rules:
    - host: {{ $own.host | quote }}
      http:
        paths:
          - path: {{ .path | quote }}
            pathType: Prefix
            backend: { service: { name: {{ $service }}, port: { name: {{ .protocol }} } } }
{{- end }}
{{- end }}
