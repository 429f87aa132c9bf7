{{/*
The workers' ports on which a sandbox shows that its policy is in force, as JSON. Every sandbox may reach `allowed`,
none `forbidden`, and `index` opens and closes with the package index. The numbers are task-worker's, in canary.ts.
*/}}
{{- define "moim.canaryPorts" -}}
{{- ternary (dict "allowed" 7170 "forbidden" 7171 "index" 7172) dict .Values.networkPolicy.enabled | toJson }}
{{- end }}

{{/* (list $ role): a rule of egress for that port. */}}
{{- define "moim.toCanary" -}}
- to:
    {{- include "moim.peer" (list (first .) "task-worker") | nindent 4 }}
  ports: [{ protocol: TCP, port: {{ get (include "moim.canaryPorts" (first .) | fromJson) (last .) }} }]
{{- end }}

{{/* Refuses a rule of the operator's with which no sandbox could show that it is confined. */}}
{{- define "moim.keepCanaryClosed" -}}
{{- $policy := .Values.networkPolicy }}
{{- $closed := omit (include "moim.canaryPorts" . | fromJson) "allowed" | values | toStrings }}
{{- $rules := dict "allow" $policy.allow "packageIndex" $policy.packageIndex }}
{{- range $tenant, $own := $policy.tenants }}{{ $_ := set $rules (printf "tenants.%s" $tenant) $own }}{{ end }}
{{- range $key, $list := $rules }}
{{- range $list }}
{{- range .ports }}
{{- if has (toString .) $closed }}
{{- fail (printf "networkPolicy.%s: port %v is where a sandbox shows that it is confined, so no rule may open it" $key .) }}
{{- end }}
{{- end }}
{{- end }}
{{- end }}
{{- end }}
