{{- if not .Values.valkey.existingSecret }}
{{- $component := list . "valkey" }}
{{- include "moim.internalService" (append $component 6379) }}
---
# It carries only hints, so it keeps nothing on disk.
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "moim.metadata" $component | nindent 2 }}
spec:
  strategy: { type: Recreate }
  selector:
    matchLabels:
      {{- include "moim.selector" $component | nindent 6 }}
  template:
    metadata:
      {{- include "moim.podMetadata" (dict "root" . "component" "valkey" "own" .Values.valkey) | nindent 6 }}
    spec:
      {{- include "moim.pod" (dict "root" . "own" .Values.valkey "user" 999) | nindent 6 }}
      containers:
        - name: valkey
          {{- include "moim.container" $component | nindent 10 }}
          args: [valkey-server, --requirepass, $(PASSWORD), --save, "", --maxmemory-policy, noeviction]
          env:
            {{- include "moim.fromSecret" (list "PASSWORD" (include "moim.keysSecret" .) "valkey-password") | nindent 12 }}
          resources: {{ toJson .Values.valkey.resources }}
          readinessProbe: { tcpSocket: { port: 6379 }, periodSeconds: 3 }
          livenessProbe: { tcpSocket: { port: 6379 }, timeoutSeconds: 10 }
{{- end }}
