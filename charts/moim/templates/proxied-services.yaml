{{- /* Where an Ingress leads. They are always ClusterIP, because whoever reaches them may name any client's address. */}}
{{- range $name, $ports := include "moim.proxyPorts" . | fromJson }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "moim.metadata" (list $ (printf "%s-proxied" $name)) | nindent 2 }}
  {{- /* On a ClusterIP Service, annotations are meant for the Ingress controller. On others, for a load balancer. */}}
  {{- $direct := (ternary $.Values.gateway $.Values.adminApi (eq $name "gateway")).service }}
  annotations: {{ ternary $direct.annotations dict (eq $direct.type "ClusterIP") | toJson }}
spec:
  type: ClusterIP
  selector:
    {{- include "moim.selector" (list $ $name) | nindent 4 }}
  ports:
    {{- range $ports }}
    - name: {{ first . }}
      port: {{ index . 1 }}
      {{- /* By name, so that a pod without these ports serves on its others until a rollout has replaced it. */}}
      targetPort: {{ first . }}
      appProtocol: {{ ternary "kubernetes.io/h2c" "http" (eq (first .) "grpc") }}
    {{- end }}
{{- end }}
