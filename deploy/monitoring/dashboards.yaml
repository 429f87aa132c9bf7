apiVersion: 1
providers:
  - { name: moim, type: file, options: { path: /etc/grafana/dashboards } }
