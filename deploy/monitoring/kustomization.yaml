# Jaeger, Prometheus and Grafana for the Kind set-up. They ask for no login and keep nothing, so they are for a trial.
namespace: moim
resources: [viewers.yaml]
configMapGenerator:
  - { name: prometheus, files: [prometheus.yml, alerts.yaml] }
  - { name: grafana, files: [datasources.yaml, dashboards.yaml, dashboard.json] }
  - { name: grafana-env, envs: [grafana.env] }
