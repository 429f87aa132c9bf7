{{- if .Values.collector.enabled }}
{{- $component := list . "collector" }}
{{- $values := .Values.collector }}
{{- $config := (.Files.Glob "files/collector/{config,allow-list}.yaml").AsConfig }}
{{- include "moim.internalService" (append $component 4318) }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "moim.metadata" $component | nindent 2 }}
data:
  {{- $config | nindent 2 }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "moim.metadata" $component | nindent 2 }}
spec:
  # Tail sampling needs all spans of a trace in one place.
  replicas: 1
  selector:
    matchLabels:
      {{- include "moim.selector" $component | nindent 6 }}
  template:
    metadata:
      {{- $annotations := set (include "moim.scrapedAnnotations" . | fromJson) "moim/config" (sha256sum $config | trunc 16) }}
      {{- include "moim.podMetadata" (dict "root" . "component" "collector" "own" $values "labels" (dict "moim/metrics" "true") "annotations" $annotations) | nindent 6 }}
    spec:
      {{- include "moim.pod" (dict "root" . "own" $values) | nindent 6 }}
      containers:
        - name: collector
          {{- include "moim.container" $component | nindent 10 }}
          args: [--config=/etc/collector/config.yaml, --config=/etc/collector/allow-list.yaml]
          env:
            {{- include "moim.fromSecret" (list "TELEMETRY_TOKEN" (include "moim.keysSecret" .) "telemetry-token") | nindent 12 }}
            - { name: SPAN_INDEX_URL, value: "http://{{ include "moim.host" (list . "admin-api") }}:8081" }
            - { name: KEEP_PERCENT, value: {{ $values.keepPercent | quote }} }
            - { name: LONG_MS, value: {{ mul $values.longTaskSeconds 1000 | quote }} }
            - { name: DECISION_WAIT, value: {{ add $values.longTaskSeconds 10 }}s }
            {{- range $name, $backend := dict "backend" $values "partner" $values.partner }}
            {{- with $backend.endpoint }}
            - { name: {{ upper $name }}_ENDPOINT, value: {{ . | quote }} }
            - { name: {{ upper $name }}_TRACES, value: otlp_http/{{ $name }} }
            {{- end }}
            {{- with $backend.existingSecret }}
            {{- include "moim.fromSecret" (list (printf "%s_AUTHORIZATION" (upper $name)) . "authorization") | nindent 12 }}
            {{- end }}
            {{- end }}
            {{- if and $values.endpoint $values.metrics }}
            - { name: BACKEND_METRICS, value: otlp_http/backend }
            {{- end }}
            {{- if .Values.caBundle }}
            - { name: SSL_CERT_DIR, value: "/etc/ssl/certs:/etc/moim/ca" }
            {{- end }}
            {{- include "moim.proxyEnv" . | trim | nindent 12 }}
          ports: [{ name: http, containerPort: 4318 }, { name: metrics, containerPort: 9464 }]
          resources: {{ toJson $values.resources }}
          readinessProbe: { tcpSocket: { port: 4318 }, periodSeconds: 3 }
          livenessProbe: { tcpSocket: { port: 4318 }, timeoutSeconds: 10, initialDelaySeconds: 30 }
          volumeMounts:
            - { name: config, mountPath: /etc/collector, readOnly: true }
            {{- include "moim.caMount" . | nindent 12 }}
      volumes:
        - { name: config, configMap: { name: {{ include "moim.name" . }}-collector } }
        {{- include "moim.caVolume" . | nindent 8 }}
{{- end }}
