# On Kind, this name has an address for each process of the services and the collector. Under Compose it has only the
# collector's, and the services' metrics arrive over OTLP.
global: { scrape_interval: 15s, evaluation_interval: 30s }
rule_files: [alerts.yaml]
scrape_configs:
  - job_name: moim
    dns_sd_configs: [{ names: [moim-metrics], type: A, port: 9464 }]
