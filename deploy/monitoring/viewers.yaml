apiVersion: apps/v1
kind: Deployment
metadata: { name: viewers }
spec:
  selector: { matchLabels: { app: viewers } }
  template:
    metadata: { labels: { app: viewers } }
    spec:
      automountServiceAccountToken: false
      # Jaeger would take the variables for its own Service as settings.
      enableServiceLinks: false
      containers:
        - name: jaeger
          image: jaegertracing/jaeger:2.10.0
          resources: { requests: { memory: 128Mi }, limits: { memory: 1Gi } }
        - name: prometheus
          image: prom/prometheus:v3.5.0
          resources: { requests: { memory: 128Mi }, limits: { memory: 1Gi } }
          volumeMounts: [{ name: prometheus, mountPath: /etc/prometheus }]
        - name: grafana
          image: grafana/grafana:12.1.0
          resources: { requests: { memory: 128Mi }, limits: { memory: 1Gi } }
          envFrom: [{ configMapRef: { name: grafana-env } }]
          volumeMounts:
            - {
                name: grafana,
                subPath: datasources.yaml,
                mountPath: /etc/grafana/provisioning/datasources/moim.yaml,
              }
            - {
                name: grafana,
                subPath: dashboards.yaml,
                mountPath: /etc/grafana/provisioning/dashboards/moim.yaml,
              }
            - { name: grafana, subPath: dashboard.json, mountPath: /etc/grafana/dashboards/moim.json }
      volumes:
        - { name: prometheus, configMap: { name: prometheus } }
        - { name: grafana, configMap: { name: grafana } }
---
apiVersion: v1
kind: Service
metadata: { name: jaeger }
spec:
  type: NodePort
  selector: { app: viewers }
  ports: [{ name: ui, port: 16686, nodePort: 30686 }, { name: otlp, port: 4318 }]
---
apiVersion: v1
kind: Service
metadata: { name: prometheus }
spec:
  type: NodePort
  selector: { app: viewers }
  ports: [{ port: 9090, nodePort: 30909 }]
---
apiVersion: v1
kind: Service
metadata: { name: grafana }
spec:
  type: NodePort
  selector: { app: viewers }
  ports: [{ port: 3000, nodePort: 30300 }]
