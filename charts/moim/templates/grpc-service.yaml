{{- /* Traefik and some other controllers choose a backend's protocol for a whole Service, so gRPC has one of its own. */}}
{{- $proxied := include "moim.proxyPorts" . | fromJson }}
{{- $direct := .Values.gateway.service }}
{{- $h2c := dict "traefik.ingress.kubernetes.io/service.serversscheme" "h2c" }}
apiVersion: v1
kind: Service
metadata:
  {{- include "moim.metadata" (list . (ternary "grpc" "grpc-proxied" (empty $proxied))) | nindent 2 }}
  {{- $shared := ternary $direct.annotations dict (eq $direct.type "ClusterIP") }}
  annotations: {{ mergeOverwrite (dict) $shared $h2c (.Values.grpc.serviceAnnotations | default dict) | toJson }}
spec:
  type: ClusterIP
  selector:
    {{- include "moim.selector" (list . "gateway") | nindent 4 }}
  ports: [{ name: grpc, port: {{ include "moim.backendPort" (list . "gateway" "grpc" 8090) }}, targetPort: grpc, appProtocol: kubernetes.io/h2c }]
