{{/* Not empty if a rule names a host. All sandboxes then send their HTTP through the egress proxy. */}}
{{- define "moim.hasEgressProxy" -}}
{{- $policy := .Values.networkPolicy }}
{{- range concat (list $policy.allow ($policy.packageIndex | default list)) (values $policy.tenants) }}
{{- range . }}{{ if .host }}true{{ end }}{{ end }}
{{- end }}
{{- end }}

{{- define "moim.egressProxyHost" -}}
{{ include "moim.name" . }}-egress-proxy.{{ include "moim.sandboxNamespace" . }}.svc
{{- end }}

{{/* Not empty if one of these rules is used without the proxy, so that a sandbox must resolve names itself. */}}
{{- define "moim.needsDns" -}}
{{- range . }}{{ if not .host }}true{{ end }}{{ end }}
{{- end }}

{{/* Not empty if sandboxes have DNS only by their tenant's rules. A query can carry data to any name server. */}}
{{- define "moim.closesDns" -}}
{{- if and (include "moim.hasEgressProxy" .) (not (include "moim.needsDns" .Values.networkPolicy.allow)) }}true{{ end }}
{{- end }}

{{/* (list $ rules): a rule of egress for DNS, if those rules need it and sandboxes do not have it anyway. */}}
{{- define "moim.toDnsFor" -}}
{{- if and (include "moim.closesDns" (first .)) (include "moim.needsDns" (last .)) }}
{{- include "moim.toDns" (first .) }}
{{- end }}
{{- end }}

{{/* networkPolicy.packageIndex or its default, as JSON. */}}
{{- define "moim.indexRules" -}}
{{- $rules := .Values.networkPolicy.packageIndex }}
{{- if not (kindIs "slice" $rules) }}
{{- if or .Values.packageIndex.url .Values.packageIndex.existingSecret .Values.proxy.url }}
{{- fail "networkPolicy.packageIndex: must name your index or proxy, or be [] if networkPolicy.allow opens it" }}
{{- end }}
{{- $rules = list (dict "cidr" "0.0.0.0/0" "ports" (list 443)) }}
{{- end }}
{{- toJson $rules }}
{{- end }}

{{/* (list $ key rules): as JSON, those rules as the egress proxy applies them. It does not know pods. */}}
{{- define "moim.proxyRules" -}}
{{- $ := index . 0 }}
{{- $key := index . 1 }}
{{- $all := list }}
{{- range index . 2 }}
{{- if or .host .cidr }}
{{- $rule := merge (pick . "host" "ports") (dict "ports" (list 443)) }}
{{- with .cidr | default .within }}
{{- $rule = merge $rule (include "moim.ipBlock" (list $ $key (dict "cidr" . "ports" $rule.ports)) | fromJson) }}
{{- end }}
{{- $all = append $all $rule }}
{{- end }}
{{- end }}
{{- toJson $all }}
{{- end }}

{{/* The gateway's MOIM_EGRESS_RULES. */}}
{{- define "moim.egressRules" -}}
{{- $policy := .Values.networkPolicy }}
{{- $tenants := dict }}
{{- range $name, $rules := $policy.tenants }}
{{- $_ := set $tenants $name (include "moim.proxyRules" (list $ (printf "networkPolicy.tenants.%s" $name) $rules) | fromJsonArray) }}
{{- end }}
{{- $toIndex := include "moim.indexRules" . | fromJsonArray }}
{{- toJson (dict
  "allow" (include "moim.proxyRules" (list . "networkPolicy.allow" $policy.allow) | fromJsonArray)
  "packageIndex" (include "moim.proxyRules" (list . "networkPolicy.packageIndex" $toIndex) | fromJsonArray)
  "tenants" $tenants) }}
{{- end }}

{{/* The company's proxy, for the services and the egress proxy. */}}
{{- define "moim.companyProxyEnv" -}}
{{- with .Values.proxy }}
{{- if .url }}
- { name: MOIM_OUTBOUND_PROXY, value: {{ .url | quote }} }
- { name: MOIM_OUTBOUND_NO_PROXY, value: {{ join "," .noProxy | quote }} }
- { name: MOIM_OUTBOUND_PROXY_GUARDS, value: {{ .refusesPrivate | default false | quote }} }
{{- end }}
{{- end }}
{{- end }}

{{/* A sandbox's way out. The runner adds its workflow's account to the egress proxy's address. */}}
{{- define "moim.sandboxProxyEnv" -}}
{{- if include "moim.hasEgressProxy" . }}
- { name: MOIM_EGRESS_PROXY, value: "{{ include "moim.egressProxyHost" . }}:3128" }
{{- else }}
{{- include "moim.proxyEnv" . }}
{{- end }}
{{- end }}
