{{/* (list $ component): a service's variables. Each gets only the keys that it needs. */}}
{{- define "moim.environment" -}}
{{- $ := first . }}
{{- $component := last . }}
{{- $keys := include "moim.keysSecret" $ }}
{{- $gateway := printf "http://%s:8080" (include "moim.host" (list $ "gateway")) }}

{{- with $.Values.postgresql.existingSecret }}
{{ include "moim.fromSecret" (list "MOIM_DATABASE_URL" . "url") }}
{{- else }}
{{ include "moim.fromSecret" (list "PGPASSWORD" $keys "postgresql-password") }}
- { name: MOIM_DATABASE_URL, value: "postgres://moim@{{ include "moim.host" (list $ "postgresql") }}/moim" }
{{- end }}

{{- with $.Values.valkey.existingSecret }}
{{ include "moim.fromSecret" (list "MOIM_REDIS_URL" . "url") }}
{{- else }}
{{ include "moim.fromSecret" (list "VALKEY_PASSWORD" $keys "valkey-password") }}
- { name: MOIM_REDIS_URL, value: "redis://:$(VALKEY_PASSWORD)@{{ include "moim.host" (list $ "valkey") }}" }
{{- end }}
{{ include "moim.fromSecret" (list "MOIM_SERVICE_KEY" $keys "service-key") }}
- name: MOIM_PREVIOUS_SERVICE_KEY
  valueFrom: { secretKeyRef: { name: {{ $keys | quote }}, key: previous-service-key, optional: true } }

{{- if ne $component "gateway" }}
{{ include "moim.fromSecret" (list "MOIM_ENCRYPTION_KEY" $keys "encryption-key") }}
- name: MOIM_PREVIOUS_ENCRYPTION_KEY
  valueFrom: { secretKeyRef: { name: {{ $keys | quote }}, key: previous-encryption-key, optional: true } }
{{- end }}

{{- with $.Values.s3.url }}
- { name: MOIM_S3_URL, value: {{ . | quote }} }
{{- range $name, $value := dict "MOIM_S3_ENDPOINT" $.Values.s3.endpoint "AWS_REGION" $.Values.s3.region }}
{{- if $value }}
- { name: {{ $name }}, value: {{ $value | quote }} }
{{- end }}
{{- end }}
{{- with $.Values.s3.existingSecret }}
{{ include "moim.fromSecret" (list "AWS_ACCESS_KEY_ID" . "access-key-id") }}
{{ include "moim.fromSecret" (list "AWS_SECRET_ACCESS_KEY" . "secret-access-key") }}
{{- end }}
{{- end }}

{{- if and $.Values.sandbox.images (ne $component "gateway") }}
- { name: MOIM_SANDBOX_IMAGES, value: {{ keys $.Values.sandbox.images | sortAlpha | join "," | quote }} }
{{- end }}

- { name: MOIM_HOST, value: "::" }
- { name: MOIM_PUBLIC_URL, value: {{ include "moim.publicUrl" $ | quote }} }
{{- if ne $component "task-worker" }}
{{- /* Requests go on arriving until every node has heard that the pod is leaving. */}}
- { name: MOIM_DRAIN_DELAY, value: 5s }
{{- range get (include "moim.proxyPorts" $ | fromJson) $component | default list }}
- { name: {{ last . }}, value: "{{ index . 1 }}" }
{{- end }}
{{- with $.Values.proxyKey.existingSecret }}
{{ include "moim.fromSecret" (list "MOIM_PROXY_KEY" . "key") }}
{{- end }}
{{- end }}

{{- include "moim.companyProxyEnv" $ }}

{{- if eq $component "gateway" }}
{{- if include "moim.hasEgressProxy" $ }}
- { name: MOIM_EGRESS_RULES, value: {{ include "moim.egressRules" $ | quote }} }
{{- end }}
{{- with include "moim.grpcAddress" $ }}
- { name: MOIM_GRPC_PUBLIC_ADDRESS, value: {{ . | quote }} }
{{- end }}
{{- with $.Values.cardSigning.existingSecret }}
{{ include "moim.fromSecret" (list "MOIM_CARD_SIGNING_KEYS" . "keys.pem") }}
{{- end }}
{{- end }}

{{- if eq $component "admin-api" }}
{{ include "moim.fromSecret" (list "MOIM_ADMIN_TOKEN" $keys "admin-token") }}
- { name: MOIM_GATEWAY_URL, value: {{ $gateway | quote }} }
- { name: MOIM_ADMIN_URL, value: {{ include "moim.adminUrl" $ | quote }} }
{{- if ($.Values.gitops).enabled }}
- { name: MOIM_GITOPS_NAMESPACE, value: {{ $.Release.Namespace | quote }} }
{{- end }}
{{- with $.Values.oidc }}
{{- if .issuer }}
- { name: MOIM_OIDC_ISSUER, value: {{ .issuer | quote }} }
- { name: MOIM_OIDC_CLIENT_ID, value: {{ required "oidc.clientId: is required with an issuer" .clientId | quote }} }
- { name: MOIM_OIDC_SCOPES, value: {{ .scopes | quote }} }
- { name: MOIM_OIDC_NAME_CLAIM, value: {{ .nameClaim | quote }} }
- { name: MOIM_OIDC_GROUPS_CLAIM, value: {{ .groupsClaim | quote }} }
{{- with .trustedDomains }}
- { name: MOIM_OIDC_TRUSTED_DOMAINS, value: {{ join "," . | quote }} }
{{- end }}
{{- with .adminGroup }}
- { name: MOIM_OIDC_ADMIN_GROUP, value: {{ . | quote }} }
{{- end }}
{{- with .existingSecret }}
{{ include "moim.fromSecret" (list "MOIM_OIDC_CLIENT_SECRET" . "client-secret") }}
{{- end }}
{{- end }}
{{- end }}
{{- /* For the CLI, under kubectl exec. */}}
- { name: MOIM_URL, value: "http://127.0.0.1:8081" }
- { name: MOIM_TOKEN, value: "$(MOIM_ADMIN_TOKEN)" }
{{- else }}
- { name: MOIM_SANDBOX_GATEWAY_URL, value: {{ $gateway | quote }} }
{{- end }}

{{- if eq $component "task-worker" }}
{{ include "moim.fromSecret" (list "MOIM_SANDBOX_KEY" $keys "sandbox-key") }}
- { name: MOIM_SANDBOX_DRIVER, value: kubernetes }
- { name: MOIM_SANDBOX_NAMESPACE, value: {{ include "moim.sandboxNamespace" $ | quote }} }
- { name: MOIM_SANDBOX_TEMPLATE, value: {{ include "moim.name" $ }}-sandbox }
{{- if $.Values.networkPolicy.enabled }}
- { name: MOIM_CANARY_ADDRESS, valueFrom: { fieldRef: { fieldPath: status.podIP } } }
{{- end }}
{{- $index := $.Values.packageIndex }}
{{- if and $index.url $index.existingSecret }}
{{- fail "packageIndex: give url or existingSecret, not both" }}
{{- else if $index.url }}
- { name: MOIM_PYTHON_INDEX_URL, value: {{ $index.url | quote }} }
{{- else if $index.existingSecret }}
{{ include "moim.fromSecret" (list "MOIM_PYTHON_INDEX_URL" $index.existingSecret "url") }}
{{- end }}
{{- end }}

{{- if $.Values.caBundle }}
- { name: NODE_EXTRA_CA_CERTS, value: /etc/moim/ca/bundle.pem }
{{- end }}
- { name: MOIM_METRICS_PORT, value: "9464" }
{{- with ($.Values.metrics).existingSecret }}
{{ include "moim.fromSecret" (list "MOIM_METRICS_TOKEN" . "token") }}
{{- end }}
{{ include "moim.fromSecret" (list "MOIM_TELEMETRY_TOKEN" $keys "telemetry-token") }}
{{- /* The token goes only to Moim's own collector, and never to an address that the operator has given. */}}
{{- range list "TRACES" "METRICS" }}
{{- $prefix := printf "OTEL_EXPORTER_OTLP_%s" . }}
{{- $own := or $.Values.settings.OTEL_EXPORTER_OTLP_ENDPOINT (get $.Values.settings (printf "%s_ENDPOINT" $prefix)) }}
{{- if and $.Values.collector.enabled (not $own) }}
- { name: {{ $prefix }}_ENDPOINT, value: "http://{{ include "moim.host" (list $ "collector") }}:4318/v1/{{ lower . }}" }
- { name: {{ $prefix }}_HEADERS, value: "authorization=Bearer%20$(MOIM_TELEMETRY_TOKEN)" }
{{- /* The collector listens only for HTTP, whichever protocol the operator has chosen for their own backend. */}}
{{- if and $.Values.settings.OTEL_EXPORTER_OTLP_PROTOCOL (not (get $.Values.settings (printf "%s_PROTOCOL" $prefix))) }}
- { name: {{ $prefix }}_PROTOCOL, value: http/json }
{{- end }}
{{- else if eq . "TRACES" }}
- { name: MOIM_SPAN_INDEX_URL, value: "http://{{ include "moim.host" (list $ "admin-api") }}:8081" }
{{- end }}
{{- end }}
{{- range $name, $value := $.Values.settings }}
{{- /* As JSON, because a template would write a million as 1e+06. */}}
- { name: {{ $name }}, value: {{ ternary $value (toJson $value) (kindIs "string" $value) | quote }} }
{{- end }}
{{- end }}
