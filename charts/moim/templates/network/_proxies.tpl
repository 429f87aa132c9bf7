{{/*
An Ingress controller and a sandbox are both pods, so an address cannot tell them apart. The controller therefore gets
ports of its own, on which a service believes X-Forwarded-For. The sandboxes' policy never opens those ports.
*/}}

{{/*
For each component, as JSON: each such port's name, its number, and the variable that sets it.
It is empty if there is no controller, or no policy to keep sandboxes away.
*/}}
{{- define "moim.proxyPorts" -}}
{{- $ingress := .Values.ingress }}
{{- $policy := .Values.networkPolicy }}
{{- if and $policy.enabled (or $ingress.gateway.host $ingress.grpc.host $ingress.adminApi.host $policy.ingressFrom) }}
{{- toJson (dict
  "gateway" (list (list "http" 7180 "MOIM_PROXY_PORT") (list "grpc" 7190 "MOIM_GRPC_PROXY_PORT"))
  "admin-api" (list (list "http" 7181 "MOIM_PROXY_PORT"))) }}
{{- else if and .Values.settings.MOIM_TRUSTED_PROXIES (not .Values.proxyKey.existingSecret) }}
{{- fail "settings.MOIM_TRUSTED_PROXIES: a sandbox can call from a proxy's address. Name your proxy in networkPolicy.ingressFrom and lead it to the -proxied Services, or set proxyKey.existingSecret" }}
{{- else }}{}
{{- end }}
{{- end }}

{{/* (list $ component): the `ports` of a rule of ingress, for that component's proxy ports. */}}
{{- define "moim.proxyPolicyPorts" -}}
{{- range get (include "moim.proxyPorts" (first .) | fromJson) (last .) | default list }}
- { protocol: TCP, port: {{ index . 1 }} }
{{- end }}
{{- end }}

{{/* (list $ component name direct): the number of the Service's port to which a controller leads. */}}
{{- define "moim.backendPort" -}}
{{- $port := last . }}
{{- range get (include "moim.proxyPorts" (first .) | fromJson) (index . 1) | default list }}
{{- if eq (first .) (index $ 2) }}{{ $port = index . 1 }}{{ end }}
{{- end }}
{{- $port }}
{{- end }}
