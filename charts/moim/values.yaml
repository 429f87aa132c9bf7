# docs/kubernetes.md has examples for ingress, pods, identities, metrics, meshes and OpenShift.

# The gateway's address in agent cards. Default: ingress.gateway's, or else http://localhost:8080.
publicUrl: ''

# admin-api's address as people reach it. It may have a path. Default: ingress.adminApi's, or else http://localhost:8081.
adminUrl: ''

# Sign-in through an OpenID Connect provider. Register <adminUrl>/api/admin/oidc/callback there.
oidc:
  issuer: ''
  clientId: ''
  # A Secret with the client's secret under `client-secret`. A public client needs none.
  existingSecret: ''
  scopes: openid email profile
  nameClaim: email
  # Domains whose unverified addresses get an account.
  trustedDomains: []
  groupsClaim: groups
  # Its members are platform administrators.
  adminGroup: ''

grpc:
  # As host:port. Default: ingress.grpc's host on 443. Without either, cards do not offer gRPC.
  publicAddress: ''
  # If gateway.service is not ClusterIP.
  nodePort: null
  # For the Service to which ingress.grpc leads.
  serviceAnnotations: {}

# To sign agent cards, name a Secret that has PEM keys under `keys.pem`.
cardSigning: { existingSecret: '' }

# Limits, timings and other MOIM_* or OTEL_* variables, as in docs/settings.md. Among them are the most that one
# workflow may ask for: MOIM_MAX_SANDBOX_CPU, MOIM_MAX_SANDBOX_MEMORY and MOIM_MAX_SANDBOX_REPLICAS.
settings: {}

images:
  # Takes the place of the host in every image below, such as registry.example.com/mirror.
  registry: ''
  services: localhost/moim/services:0.2.0
  sandbox: localhost/moim/sandbox:0.2.0
  postgresql: docker.io/library/postgres:18
  valkey: docker.io/valkey/valkey:9
  collector: docker.io/otel/opentelemetry-collector-contrib:0.165.0
  pullPolicy: IfNotPresent
  # Names of Secrets in the release's namespace. Helm copies them to the sandboxes' namespace.
  pullSecrets: []

keys:
  # A Secret with service-key, sandbox-key, encryption-key, admin-token and telemetry-token, and for the bundled stores
  # postgresql-password and valkey-password. Without one, a Job generates it once.
  existingSecret: ''

# Each service scales by CPU from `replicas` up to `maxReplicas`, if that is set.
gateway:
  replicas: 2
  maxReplicas: null
  resources: { requests: { cpu: 100m, memory: 256Mi }, limits: { memory: 1536Mi } }
  service: { type: ClusterIP, nodePort: null, annotations: {} }
  # How long a pod that is leaving finishes open calls. Keep it above your longest turn.
  drainSeconds: 300
adminApi:
  replicas: 1
  maxReplicas: null
  resources: { requests: { cpu: 50m, memory: 256Mi }, limits: { memory: 1Gi } }
  service: { type: ClusterIP, nodePort: null, annotations: {} }
  # How long a pod that is leaving finishes open requests, such as uploads and the console's chats.
  drainSeconds: 60
taskWorker:
  replicas: 2
  maxReplicas: null
  resources: { requests: { cpu: 100m, memory: 256Mi }, limits: { memory: 1Gi } }
  # After this, running turns go on under another worker.
  drainSeconds: 25

# For every pod but the sandboxes. Each service, store and the collector may also have these keys for itself.
nodeSelector: {}
tolerations: []
affinity: {}
priorityClassName: ''
podLabels: {}
podAnnotations: {}
podSecurityContext: {}

# The node labels over which replicas spread, of services and sandboxes alike. Every node must have them all.
spreadOver: [kubernetes.io/hostname]

# For the three services. Each may also have an extraEnv of its own.
extraEnv: []
serviceAccountAnnotations: {}

sandbox:
  # Default: <release namespace>-sandboxes. It must hold nothing but sandboxes.
  namespace: ''
  # If you make it yourself, see "Your own sandbox namespace" in docs/kubernetes.md.
  createNamespace: true
  # Such as gvisor or kata.
  runtimeClassName: ''
  # What a pod reserves. Its limit is sandbox.cpu in moim.yaml.
  cpuRequest: 50m
  # The size of /tmp, which holds a workflow's files and packages and all that it writes.
  scratchSize: 8Gi
  # The most that an evicted pod gets to finish its turns. Default: its workflow's timeout and 90 more.
  drainSeconds: null
  # It also takes affinity, priorityClassName, podLabels, podAnnotations, podSecurityContext and extraEnv.
  nodeSelector: {}
  tolerations: []
  # A tenant's workload identity: { team-b: { name: team-b, annotations: { eks.amazonaws.com/role-arn: ... } } }
  serviceAccounts: {}
  # What sandbox.image in moim.yaml may name. Each has `image`, and may have `resources` and its own pod options:
  # { gpu: { image: example.com/sandbox-cuda:1, runtimeClassName: nvidia, resources: { nvidia.com/gpu: 1 } } }
  images: {}

# A rule is {host, ports, within}, {cidr, ports} or {namespace, podLabels, ports}: see docs/closed-networks.md.
networkPolicy:
  enabled: true
  # Where every sandbox may go, besides DNS and the gateway.
  allow: []
  # The same for one tenant, by its name: { team-b: [{host: api.openai.com}] }
  tenants: {}
  # Where a sandbox may go while it builds an environment: the index and git hosts, or the proxy to them.
  # Default, for PyPI: every public address on port 443. With an index or a proxy of your own, it must be given.
  packageIndex: null
  # Where proxy.url is, if a rule names a host. Only the egress proxy may go there.
  proxy: []
  # Ranges that may reach admin-api besides pods: a load balancer's, or the nodes'.
  # Default: none, or all if its Service is not ClusterIP.
  adminFrom: []
  # The only ones who may name a client's address: your Ingress controller, as {namespace, podLabels} or {cidr}.
  # Default: whoever reaches the -proxied Services inside the cluster, which no sandbox does.
  ingressFrom: []
  # Ranges that no rule opens: those of external stores, and under `helm template` the Kubernetes API's.
  never: []
  # The DNS pods, as {namespace, podLabels, port}. Default: kube-dns, or OpenShift's.
  dns: {}

# Applies tenants, roles, grants and agents from custom resources: see docs/gitops.md. `crds` installs their definitions
# and one ClusterRole. Turn it off for a second release in the cluster, or without cluster rights.
gitops: { enabled: false, crds: true }

# Each is made when it has a host, and may have its own className and annotations.
# With parentRefs, such as [{ name: edge, namespace: infra }], it is a route of the Gateway API instead.
ingress:
  className: ''
  annotations: {}
  gateway: { host: '', tlsSecret: '' }
  grpc: { host: '', tlsSecret: '' }
  adminApi: { host: '', tlsSecret: '' }

# For a proxy outside the cluster: a Secret with 32 or more random characters under `key`. X-Forwarded-For then counts
# on a request that has them in the header Moim-Proxy-Key. The Ingresses above need none.
proxyKey: { existingSecret: '' }

# Default: PyPI. Give the URL, or a Secret that has it under `url`. Tenants can read it, credentials too.
packageIndex: { url: '', existingSecret: '' }

# The company's proxy. With `refusesPrivate`, Moim trusts it to keep webhooks from private addresses.
proxy: { url: '', noProxy: [], refusesPrivate: false }

# It runs if a rule in networkPolicy names a host.
egressProxy:
  replicas: 2
  resources: { requests: { cpu: 50m, memory: 128Mi }, limits: { memory: 512Mi } }
  drainSeconds: 300

# PEM certificates that every pod trusts besides the public ones: --set-file caBundle=ca.pem
caBundle: ''

# The bundled stores are for a trial. For your own, name a Secret that has the address under `url`:
# postgres://user:password@host/database?sslmode=verify-full and rediss://:password@host:6379
# docs/managed-stores.md has failover, PgBouncer, clusters, Sentinel and client certificates.
postgresql:
  existingSecret: ''
  storage: { size: 8Gi, className: '' }
  resources: { requests: { cpu: 100m, memory: 256Mi }, limits: { memory: 2Gi } }
valkey:
  existingSecret: ''
  resources: { requests: { cpu: 50m, memory: 64Mi }, limits: { memory: 512Mi } }

# Environments and files go to PostgreSQL, unless `url` names a bucket: s3://bucket/prefix. `endpoint` is for a service
# that is not AWS. The Secret has `access-key-id` and `secret-access-key`. Without one, the AWS SDK looks for credentials.
s3: { url: '', endpoint: '', region: '', existingSecret: '' }

# Objects for the Prometheus Operator, with the labels that it selects by. With a Secret, a scrape needs its `token`.
metrics: { serviceMonitor: false, prometheusRule: false, labels: {}, existingSecret: '' }

# It filters and samples spans for admin-api's index and for your backends. Without it, all go straight to the index.
collector:
  enabled: true
  # An OTLP/HTTP backend, such as https://otlp.example.com. It gets the `internal` profile.
  endpoint: ''
  # A Secret with the backend's Authorization header under `authorization`.
  existingSecret: ''
  # Whether that backend gets the metrics too. Prometheus can scrape them either way.
  metrics: true
  # Another organisation's backend, which gets spans in the `public` profile.
  partner: { endpoint: '', existingSecret: '' }
  # The share of quick, successful traces to keep. Errors, refusals and long tasks are always kept.
  keepPercent: 10
  longTaskSeconds: 5
  resources: { requests: { cpu: 50m, memory: 256Mi }, limits: { memory: 1Gi } }
