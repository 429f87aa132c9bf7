# The collector's configuration, for the chart and for Compose. Give it allow-list.yaml too:
#   --config=config.yaml --config=allow-list.yaml
#
#   services ─▶ allow-list ─┬▶ errors and long spans ─┬▶ internal: admin-api's span index, and your backend
#                           └▶ tail sampling ─────────┴▶ public: a partner's backend

extensions:
  # Under Compose a sandbox can reach this port, and must not be able to write spans.
  bearertokenauth:
    token: ${env:TELEMETRY_TOKEN}

receivers:
  otlp:
    protocols:
      http:
        endpoint: ${env:LISTEN:-0.0.0.0:4318}
        auth: { authenticator: bearertokenauth }

processors:
  # Past the limit it refuses, and the services drop what they cannot send.
  memory_limiter:
    check_interval: 1s
    limit_percentage: 80
    spike_limit_percentage: 20

  tail_sampling:
    # It must be longer than a long task.
    decision_wait: ${env:DECISION_WAIT:-15s}
    num_traces: 50000
    # The later spans of a trace follow its first ones.
    decision_cache: { sampled_cache_size: 200000, non_sampled_cache_size: 200000 }
    policies:
      # A policy's refusal is an error too.
      - { name: errors, type: status_code, status_code: { status_codes: [ERROR] } }
      - name: long
        type: latency
        latency:
          threshold_ms: ${env:LONG_MS:-5000}
      # Work has begun whose first turn has not ended by now. It will be long, and it may yet fail.
      - name: unfinished
        type: and
        and:
          and_sub_policy:
            - name: begun
              type: ottl_condition
              ottl_condition: { span: ['span.attributes["moim.call.depth"] != nil'] }
            - name: not-ended
              type: not
              not:
                not_sub_policy:
                  name: ended
                  type: ottl_condition
                  ottl_condition:
                    span: ['span.name == "invoke_workflow" and span.attributes["moim.call.depth"] == 0']
      - name: successes
        type: probabilistic
        probabilistic:
          sampling_percentage: ${env:KEEP_PERCENT:-10}
          # A caller chooses the trace id, and must not be able to tell which ones are kept.
          hash_salt: salt-${env:TELEMETRY_TOKEN}

  # An error may come long after its trace was dropped: a webhook's, or a later call's under the same trace id. So
  # errors, and all spans of a failed or long turn, count for the decision but take a way that does not depend on it.
  transform/mark:
    trace_statements:
      - delete_key(span.attributes, "moim.sampling.always_kept")
      - >-
        set(span.attributes["moim.sampling.always_kept"], true) where span.status.code == STATUS_CODE_ERROR
        or span.end_time - span.start_time > Duration("${env:LONG_MS:-5000}ms")
        or span.attributes["moim.turn.failed"] == true or span.attributes["moim.turn.duration_ms"] > ${env:LONG_MS:-5000}
  filter/only-marked:
    trace_conditions: ['span.attributes["moim.sampling.always_kept"] == nil']
  filter/only-unmarked:
    trace_conditions: ['span.attributes["moim.sampling.always_kept"] != nil']

  # It also keeps a full queue from failing the request. That would be sent again, and reach the other exporters twice.
  batch: { timeout: 200ms, send_batch_size: 500, send_batch_max_size: 1000 }

connectors:
  forward/allowed: {}
  forward/kept: {}

exporters:
  nop: {}
  nop/prometheus: {}
  otlp_http/index:
    endpoint: ${env:SPAN_INDEX_URL}
    encoding: json
    headers: { authorization: 'Bearer ${env:TELEMETRY_TOKEN}' }
    # Each destination has its own queue, so one that is away holds up no other. What does not fit is dropped.
    sending_queue: &queue { sizer: items, queue_size: 30000, num_consumers: 2 }
  otlp_http/backend:
    endpoint: ${env:BACKEND_ENDPOINT:-http://backend.invalid}
    headers:
      authorization: ${env:BACKEND_AUTHORIZATION:-}
    sending_queue: *queue
  otlp_http/partner:
    endpoint: ${env:PARTNER_ENDPOINT:-http://partner.invalid}
    headers:
      authorization: ${env:PARTNER_AUTHORIZATION:-}
    sending_queue: *queue
  # Compose's own Prometheus.
  otlp_http/prometheus:
    endpoint: ${env:PROMETHEUS_ENDPOINT:-http://prometheus:9090/api/v1/otlp}
    sending_queue: *queue

service:
  extensions: [bearertokenauth]
  telemetry:
    # Its own, which say what it has dropped.
    metrics:
      readers:
        - pull:
            exporter:
              prometheus:
                host: ${env:METRICS_HOST:-0.0.0.0}
                port: ${env:METRICS_PORT:-9464}
                without_type_suffix: false
  pipelines:
    traces:
      receivers: [otlp]
      processors: [memory_limiter, filter/allow-list, transform/allow-list, transform/mark]
      exporters: [forward/allowed]
    traces/marked:
      receivers: [forward/allowed]
      processors: [filter/only-marked]
      exporters: [forward/kept]
    traces/sampled:
      receivers: [forward/allowed]
      processors: [tail_sampling, filter/only-unmarked]
      exporters: [forward/kept]
    traces/internal:
      receivers: [forward/kept]
      processors: [batch]
      exporters: [otlp_http/index, '${env:BACKEND_TRACES:-nop}']
    traces/public:
      receivers: [forward/kept]
      processors: [transform/public, batch]
      exporters: ['${env:PARTNER_TRACES:-nop}']
    metrics:
      receivers: [otlp]
      processors: [memory_limiter, filter/allow-list, transform/allow-list]
      exporters: ['${env:BACKEND_METRICS:-nop}', '${env:PROMETHEUS_METRICS:-nop/prometheus}']
