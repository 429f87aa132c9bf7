{{- if .Values.collector.enabled }}
{{- $component := list . "collector" }}
{{- $config := .Files.Get "files/collector.yaml" }}
{{- include "moim.internalService" (append $component 4318) }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "moim.metadata" $component | nindent 2 }}
data:
  config.yaml: |
    {{- $config | nindent 4 }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "moim.metadata" $component | nindent 2 }}
spec:
  selector:
    matchLabels:
      {{- include "moim.selector" $component | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "moim.selector" $component | nindent 8 }}
      annotations:
        moim/config: {{ sha256sum $config | trunc 16 | quote }}
        {{- include "moim.caAnnotation" . | nindent 8 }}
    spec:
      {{- include "moim.pod" (dict "root" . "user" 10001) | nindent 6 }}
      containers:
        - name: collector
          {{- include "moim.container" $component | nindent 10 }}
          args: [--config=/etc/collector/config.yaml]
          env:
            - { name: EXPORTER, value: {{ ternary "nop" "otlp_http" (empty .Values.collector.endpoint) }} }
            {{- with .Values.collector.endpoint }}
            - { name: BACKEND_ENDPOINT, value: {{ . | quote }} }
            {{- end }}
            {{- with .Values.collector.existingSecret }}
            {{- include "moim.fromSecret" (list "BACKEND_AUTHORIZATION" . "authorization") | nindent 12 }}
            {{- end }}
            {{- if .Values.caBundle }}
            - { name: SSL_CERT_DIR, value: "/etc/ssl/certs:/etc/moim/ca" }
            {{- end }}
            {{- include "moim.proxyEnv" . | trim | nindent 12 }}
          resources: {{ toJson .Values.collector.resources }}
          readinessProbe: { tcpSocket: { port: 4318 }, periodSeconds: 3 }
          livenessProbe: { tcpSocket: { port: 4318 }, timeoutSeconds: 10, initialDelaySeconds: 30 }
          volumeMounts:
            - { name: config, mountPath: /etc/collector, readOnly: true }
            {{- include "moim.caMount" . | nindent 12 }}
      volumes:
        - { name: config, configMap: { name: {{ include "moim.name" . }}-collector } }
        {{- include "moim.caVolume" . | nindent 8 }}
{{- end }}
