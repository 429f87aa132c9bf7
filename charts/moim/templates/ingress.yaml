{{- $suffix := ternary "" "-proxied" (include "moim.proxyPorts" . | fromJson | empty) }}
{{- $gateway := printf "%s-gateway%s" (include "moim.name" .) $suffix }}
{{- $http := dict
  "nginx.ingress.kubernetes.io/proxy-buffering" "off"
  "nginx.ingress.kubernetes.io/proxy-read-timeout" "86400"
  "nginx.ingress.kubernetes.io/proxy-body-size" "0"
  "nginx.ingress.kubernetes.io/proxy-request-buffering" "off"
  "nginx.org/proxy-buffering" "False"
  "nginx.org/proxy-read-timeout" "86400s"
  "nginx.org/client-max-body-size" "64m" }}
{{- $grpc := merge (dict "nginx.ingress.kubernetes.io/backend-protocol" "GRPC" "nginx.org/grpc-services" $gateway) $http }}
{{- range list
  (list "gateway" .Values.ingress.gateway $gateway "http" $http)
  (list "grpc" .Values.ingress.grpc $gateway "grpc" $grpc)
  (list "admin-api" .Values.ingress.adminApi (printf "%s-admin-api%s" (include "moim.name" .) $suffix) "http" $http) }}
{{- $ingress := index . 1 }}
{{- if $ingress.host }}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  {{- include "moim.metadata" (list $ (first .)) | nindent 2 }}
  annotations:
    {{- mergeOverwrite (dict) (last .) $.Values.ingress.annotations | toYaml | nindent 4 }}
spec:
  {{- with $.Values.ingress.className }}
  ingressClassName: {{ . | quote }}
  {{- end }}
  {{- with $ingress.tlsSecret }}
  tls: [{ hosts: [{{ $ingress.host | quote }}], secretName: {{ . | quote }} }]
  {{- end }}
  rules:
    - host: {{ $ingress.host | quote }}
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: {{ index . 2 }}, port: { name: {{ index . 3 }} } } }
{{- end }}
{{- end }}
