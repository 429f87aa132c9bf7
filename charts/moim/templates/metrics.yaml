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
  ports: [{ name: metrics, port: 9464 }]
