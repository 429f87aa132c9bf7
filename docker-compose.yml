# Moim on one Docker host, with the local sandbox driver. docs/installing.md shows how to write the keys to .env.
name: moim

x-service: &service
  build: { context: ., dockerfile: deploy/Dockerfile, target: services }
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  stop_grace_period: 30s
  # Limits and timings from docs/settings.md.
  env_file: [{ path: settings.env, required: false }]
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
  MOIM_PUBLIC_URL: ${MOIM_PUBLIC_URL:-http://localhost:8080}
  MOIM_SANDBOX_GATEWAY_URL: http://gateway:8080
  OTEL_EXPORTER_OTLP_ENDPOINT: http://collector:4318

x-encryption: &encryption
  MOIM_ENCRYPTION_KEY: ${MOIM_ENCRYPTION_KEY:?}
  MOIM_PREVIOUS_ENCRYPTION_KEY: ${MOIM_PREVIOUS_ENCRYPTION_KEY:-}

services:
  gateway:
    <<: *service
    command: [node, dist/gateway/main.js]
    ports: ['127.0.0.1:8080:8080', '127.0.0.1:8090:8090']
    environment:
      <<: *environment
      MOIM_PORT: 8080
      MOIM_GRPC_PUBLIC_ADDRESS: ${MOIM_GRPC_PUBLIC_ADDRESS:-localhost:8090}
      # To sign cards: PEM keys, in .env between double quotes.
      MOIM_CARD_SIGNING_KEYS:

  admin-api:
    <<: *service
    command: [node, dist/admin-api/main.js]
    ports: ['127.0.0.1:8081:8081']
    environment:
      <<: [*environment, *encryption]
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
    command: [--config=/etc/collector/config.yaml]
    mem_limit: 512m
    volumes: ['./charts/moim/files/collector.yaml:/etc/collector/config.yaml:ro']
    environment:
      # For an OTLP/HTTP backend, set these in .env, with EXPORTER=otlp_http. Without one, spans are discarded.
      EXPORTER: ${EXPORTER:-nop}
      BACKEND_ENDPOINT:
      BACKEND_AUTHORIZATION:

volumes:
  postgresql:
