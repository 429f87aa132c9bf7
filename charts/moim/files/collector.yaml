# The collector's configuration, for the chart and for Compose.
receivers:
  otlp:
    protocols:
      http:
        endpoint: 0.0.0.0:4318

processors:
  memory_limiter:
    check_interval: 1s
    limit_percentage: 80
    spike_limit_percentage: 20
  batch: {}

exporters:
  nop: {}
  otlp_http:
    endpoint: ${env:BACKEND_ENDPOINT:-http://backend.invalid}
    headers:
      authorization: ${env:BACKEND_AUTHORIZATION:-}

service:
  pipelines:
    traces:
      receivers: [otlp]
      processors: [memory_limiter, batch]
      exporters: ['${env:EXPORTER:-nop}']
