{{- /* Workers and sandboxes call each other's pods directly. A mesh secures such a call only if a Service declares its port. */}}
apiVersion: v1
kind: Service
metadata:
  {{- include "moim.sandboxMetadata" (list . "sandboxes") | nindent 2 }}
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector:
    {{- include "moim.selector" (list . "sandbox") | nindent 4 }}
  ports: [{ name: tcp-runner, port: 7070, appProtocol: tcp }]
{{- with include "moim.canaryPorts" . | fromJson }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "moim.metadata" (list $ "canary") | nindent 2 }}
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector:
    {{- include "moim.selector" (list $ "task-worker") | nindent 4 }}
  ports:
    {{- range $role, $port := . }}
    - { name: tcp-{{ $role }}, port: {{ $port }}, appProtocol: tcp }
    {{- end }}
{{- end }}
