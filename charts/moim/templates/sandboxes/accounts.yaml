{{- /* For task-worker, as JSON. Each is under the hash of its tenant's name, which that tenant's pods have as a label. */}}
{{- define "moim.sandboxAccounts" -}}
{{- $accounts := dict }}
{{- range $tenant, $account := .Values.sandbox.serviceAccounts }}
{{- $version := toJson $account | sha256sum | trunc 16 }}
{{- $_ := set $accounts (sha256sum $tenant | trunc 32) (set (pick $account "name" "audience") "version" $version) }}
{{- end }}
{{- toJson $accounts }}
{{- end }}

{{- $owners := dict "default" "every other tenant" }}
{{- range $tenant, $account := .Values.sandbox.serviceAccounts }}
{{- with get $owners $account.name }}
{{- fail (printf "sandbox.serviceAccounts.%s: the account %s is that of %s. Give each tenant its own" $tenant $account.name .) }}
{{- end }}
{{- $_ := set $owners $account.name $tenant }}
{{- if dig "create" true $account }}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ $account.name | quote }}
  namespace: {{ include "moim.sandboxNamespace" $ | quote }}
  labels:
    {{- include "moim.labels" (list $ "sandbox") | nindent 4 }}
  annotations: {{ merge (dict "moim/tenant" $tenant) ($account.annotations | default dict) | toJson }}
automountServiceAccountToken: false
{{- else if $account.annotations }}
{{- fail (printf "sandbox.serviceAccounts.%s.annotations: with create: false, put them on your own account" $tenant) }}
{{- end }}
{{- end }}
