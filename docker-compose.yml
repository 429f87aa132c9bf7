# Moim on one Docker host, with the local sandbox driver. docs/installing.md shows how to write the keys to .env.
name: moim

x-service: &service
  build: { context: ., dockerfile: deploy/Dockerfile, target: services }
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  stop_grace_period: 30s
  # A scraper of your own finds all three under this name.
  networks: { default: { aliases: [moim-metrics] } }
  # Limits, timings and the price table, from docs/settings.md.
  env_file: [deploy/monitoring/services.env, { path: settings.env, required: false }]
  depends_on:
    postgresql: { condition: service_healthy }
    valkey: { condition: service_started }
  healthcheck:
    test:
      [
        CMD,
        node,
        -e,
        'fetch(`http://127.0.0.1:$${process.env.MOIM_PORT}/readyz`).then(({ ok }) => process.exit(ok ? 0 : 1))',
      ]
    interval: 5s
    start_period: 1m

x-environment: &environment
  MOIM_DATABASE_URL: postgres://moim:${POSTGRESQL_PASSWORD:?}@postgresql/moim
  MOIM_REDIS_URL: redis://:${VALKEY_PASSWORD:?}@valkey
  MOIM_SERVICE_KEY: ${MOIM_SERVICE_KEY:?}
  MOIM_PREVIOUS_SERVICE_KEY: ${MOIM_PREVIOUS_SERVICE_KEY:-}
  MOIM_PUBLIC_URL: ${MOIM_PUBLIC_URL:-http://localhost:8080}
  MOIM_SANDBOX_GATEWAY_URL: http://gateway:8080
  # To keep blobs in S3 and not in PostgreSQL, set these in .env.
  MOIM_S3_URL:
  MOIM_S3_ENDPOINT:
  AWS_REGION:
  AWS_ACCESS_KEY_ID:
  AWS_SECRET_ACCESS_KEY:
  MOIM_METRICS_PORT: 9464
  # Sandboxes reach that port, and the metrics name every tenant's workflows.
  MOIM_METRICS_TOKEN: ${MOIM_METRICS_TOKEN:-${MOIM_TELEMETRY_TOKEN:?}}
  MOIM_TELEMETRY_TOKEN: ${MOIM_TELEMETRY_TOKEN:?}
  # For each signal, so that nothing in settings.env can send the token elsewhere.
  OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: http://collector:4318/v1/traces
  OTEL_EXPORTER_OTLP_TRACES_PROTOCOL: http/json
  OTEL_EXPORTER_OTLP_TRACES_HEADERS: &token authorization=Bearer%20${MOIM_TELEMETRY_TOKEN:?}
  OTEL_EXPORTER_OTLP_METRICS_ENDPOINT: http://collector:4318/v1/metrics
  OTEL_EXPORTER_OTLP_METRICS_PROTOCOL: http/json
  OTEL_EXPORTER_OTLP_METRICS_HEADERS: *token

x-encryption: &encryption
  MOIM_ENCRYPTION_KEY: ${MOIM_ENCRYPTION_KEY:?}
  MOIM_PREVIOUS_ENCRYPTION_KEY: ${MOIM_PREVIOUS_ENCRYPTION_KEY:-}

# Sandboxes here reach every port, so a proxy proves itself by this key from .env, and never by a port of its own.
x-proxy: &proxy
  MOIM_PROXY_KEY:
  MOIM_PROXY_PORT: ''
  MOIM_GRPC_PROXY_PORT: ''

services:
  gateway:
    <<: *service
    command: [node, dist/gateway/main.js]
    ports: ['127.0.0.1:8080:8080', '127.0.0.1:8090:8090']
    environment:
      <<: [*environment, *proxy]
      MOIM_PORT: 8080
      MOIM_GRPC_PUBLIC_ADDRESS: ${MOIM_GRPC_PUBLIC_ADDRESS:-localhost:8090}
      MOIM_GRPC_IN_DEFAULT_CARD:
      # To sign cards: PEM keys, in .env between double quotes.
      MOIM_CARD_SIGNING_KEYS:

  admin-api:
    <<: *service
    command: [node, dist/admin-api/main.js]
    ports: ['127.0.0.1:8081:8081']
    environment:
      <<: [*environment, *encryption, *proxy]
      MOIM_PORT: 8081
      MOIM_ADMIN_TOKEN: ${MOIM_ADMIN_TOKEN:?}
      MOIM_GATEWAY_URL: http://gateway:8080
      MOIM_ADMIN_URL: ${MOIM_ADMIN_URL:-http://localhost:8081}
      # For OpenID Connect, set this in .env, so that no other service gets it, and the rest in settings.env.
      MOIM_OIDC_CLIENT_SECRET:
      # For the CLI, under docker compose exec.
      MOIM_URL: http://127.0.0.1:8081
      MOIM_TOKEN: ${MOIM_ADMIN_TOKEN:?}

  # Its sandboxes live in its container, so there can be only one.
  task-worker:
    <<: *service
    build: { context: ., dockerfile: deploy/Dockerfile, target: local-worker }
    container_name: moim-task-worker
    # Reaps the sandboxes of a worker, which are detached from it.
    init: true
    tmpfs: ['/tmp:exec']
    # bubblewrap makes user and mount namespaces and mounts a /proc of its own, all of which Docker's defaults forbid.
    security_opt: ['no-new-privileges:true', seccomp=unconfined, apparmor=unconfined, systempaths=unconfined]
    environment:
      <<: [*environment, *encryption]
      MOIM_PORT: 8082
      MOIM_SANDBOX_KEY: ${MOIM_SANDBOX_KEY:?}

  # Sandboxes share the worker's network, so both stores need their passwords.
  postgresql:
    image: postgres:18
    restart: unless-stopped
    environment:
      POSTGRES_USER: moim
      POSTGRES_PASSWORD: ${POSTGRESQL_PASSWORD:?}
    volumes: ['postgresql:/var/lib/postgresql']
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=moim]
      interval: 2s
      start_period: 1m

  valkey:
    image: valkey/valkey:9
    restart: unless-stopped
    command:
      [valkey-server, --requirepass, '${VALKEY_PASSWORD:?}', --save, '', --maxmemory-policy, noeviction]

  collector:
    image: otel/opentelemetry-collector-contrib:0.165.0
    restart: unless-stopped
    command: [--config=/etc/collector/config.yaml, --config=/etc/collector/allow-list.yaml]
    mem_limit: 1g
    networks: { default: { aliases: [moim-metrics] }, viewers: { aliases: [moim-metrics] } }
    volumes: ['./deploy/collector:/etc/collector:ro']
    # docs/observability.md says what these take in .env.
    environment:
      TELEMETRY_TOKEN: ${MOIM_TELEMETRY_TOKEN:?}
      SPAN_INDEX_URL: http://admin-api:8081
      KEEP_PERCENT: ${KEEP_PERCENT:-100}
      LONG_MS: ${LONG_MS:-5000}
      DECISION_WAIT: ${DECISION_WAIT:-15s}
      BACKEND_ENDPOINT: ${BACKEND_ENDPOINT:-http://jaeger:4318}
      BACKEND_AUTHORIZATION:
      BACKEND_TRACES: otlp_http/backend
      BACKEND_METRICS: ${BACKEND_METRICS:-nop}
      PROMETHEUS_METRICS: otlp_http/prometheus
      PARTNER_ENDPOINT:
      PARTNER_AUTHORIZATION:
      PARTNER_TRACES: ${PARTNER_TRACES:-nop}

  # The viewers ask for no login and keep nothing. They are on a network that no sandbox is on.
  jaeger:
    image: jaegertracing/jaeger:2.10.0
    restart: unless-stopped
    mem_limit: 1g
    networks: [viewers]
    ports: ['127.0.0.1:16686:16686']

  prometheus:
    image: prom/prometheus:v3.5.0
    restart: unless-stopped
    # It cannot scrape the services without joining the sandboxes' network, so the collector sends it their metrics.
    command:
      - --config.file=/etc/prometheus/prometheus.yml
      - --storage.tsdb.path=/prometheus
      - --web.enable-otlp-receiver
    networks: [viewers]
    ports: ['127.0.0.1:9090:9090']
    volumes: ['./deploy/monitoring:/etc/prometheus:ro']

  grafana:
    image: grafana/grafana:12.1.0
    restart: unless-stopped
    networks: [viewers]
    ports: ['127.0.0.1:3000:3000']
    env_file: deploy/monitoring/grafana.env
    volumes:
      - ./deploy/monitoring/datasources.yaml:/etc/grafana/provisioning/datasources/moim.yaml:ro
      - ./deploy/monitoring/dashboards.yaml:/etc/grafana/provisioning/dashboards/moim.yaml:ro
      - ./deploy/monitoring/dashboard.json:/etc/grafana/dashboards/moim.json:ro

networks:
  viewers:

volumes:
  postgresql:
