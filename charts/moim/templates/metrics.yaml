# It has an address for each pod of the services and the collector, also for one that is not ready. Prometheus finds them by DNS.
apiVersion: v1
kind: Service
metadata:
  {{- include "moim.metadata" (list . "metrics") | nindent 2 }}
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector:
    app.kubernetes.io/instance: {{ .Release.Name | quote }}
    moim/metrics: "true"
  ports: [{ name: metrics, port: 9464, appProtocol: http }]

{{- $metrics := .Values.metrics | default dict }}
{{- $metadata := include "moim.metadata" (list . "metrics") | fromYaml }}
{{- $_ := mergeOverwrite $metadata.labels ($metrics.labels | default dict) }}
{{- if $metrics.serviceMonitor }}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata: {{ toJson $metadata }}
spec:
  selector:
    matchLabels:
      {{- include "moim.selector" (list . "metrics") | nindent 6 }}
  endpoints:
    - port: metrics
      {{- with $metrics.existingSecret }}
      authorization: { credentials: { name: {{ quote . }}, key: token } }
      {{- end }}
{{- end }}
{{- if $metrics.prometheusRule }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata: {{ toJson $metadata }}
spec:
  {{- .Files.Get "files/alerts.yaml" | nindent 2 }}
{{- end }}
