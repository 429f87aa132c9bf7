{{/* (list $ component): its pods in the release's namespace, as a NetworkPolicy's peer. */}}
{{- define "moim.peer" -}}
- namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: {{ (first .).Release.Namespace | quote }} } }
  podSelector:
    matchLabels:
      {{- include "moim.selector" . | nindent 6 }}
{{- end }}

{{- define "moim.noSandbox" -}}
- namespaceSelector:
    matchExpressions:
      - { key: kubernetes.io/metadata.name, operator: NotIn, values: [{{ include "moim.sandboxNamespace" . | quote }}] }
{{- end }}

{{/* A rule of ingress: any pod that is no sandbox may read the metrics. */}}
{{- define "moim.scrapers" -}}
- from:
    {{- include "moim.noSandbox" . | nindent 4 }}
  ports: [{ protocol: TCP, port: 9464 }]
{{- end }}

{{/* (list inner outer): not empty if the first IPv4 range lies within the second. */}}
{{- define "moim.isWithin" -}}
{{- $bits := list }}
{{- range . }}
{{- $binary := "" }}
{{- range splitList "/" . | first | splitList "." }}{{ $binary = printf "%s%08b" $binary (atoi .) }}{{ end }}
{{- $bits = append $bits (substr 0 (splitList "/" . | last | atoi) $binary) }}
{{- end }}
{{- if hasPrefix (last $bits) (first $bits) }}true{{ end }}
{{- end }}

{{/* The Kubernetes API's addresses and ports as JSON. Only an installer with rights to the cluster can see them. */}}
{{- define "moim.kubernetesApi" -}}
{{- $api := dict "ranges" list "ports" (list 443) }}
{{- if .Values.sandbox.createNamespace }}
{{- $slice := lookup "discovery.k8s.io/v1" "EndpointSlice" "default" "kubernetes" }}
{{- if eq (get $slice "addressType") "IPv4" }}
{{- range $slice.endpoints }}{{ $_ := set $api "ranges" (append $api.ranges (printf "%s/32" (first .addresses))) }}{{ end }}
{{- range $slice.ports }}{{ $_ := set $api "ports" (append $api.ports .port) }}{{ end }}
{{- end }}
{{- end }}
{{- toJson $api }}
{{- end }}

{{/* (list $ key rule): a rule's range as an ipBlock, without what no sandbox may reach. */}}
{{- define "moim.ipBlock" -}}
{{- $ := index . 0 }}
{{- $key := index . 1 }}
{{- $rule := index . 2 }}
{{- $api := include "moim.kubernetesApi" $ | fromJson }}
{{- $never := prepend $.Values.networkPolicy.never "169.254.0.0/16" }}
{{- range $rule.ports }}
{{- if has (toString .) (toStrings $api.ports) }}{{ $never = concat $never $api.ranges }}{{ end }}
{{- end }}
{{- $hidden := or $.Values.postgresql.existingSecret $.Values.valkey.existingSecret (not $api.ranges) }}
{{- $unsure := and $hidden (not $.Values.networkPolicy.never) (not (hasSuffix "/32" $rule.cidr)) }}

{{- $except := list }}
{{- range $never }}
{{- if include "moim.isWithin" (list $rule.cidr .) }}
{{- fail (printf "%s: %s is in %s, which no sandbox may reach" $key $rule.cidr .) }}
{{- else if include "moim.isWithin" (list . $rule.cidr) }}
{{- $except = append $except . }}
{{- end }}
{{- end }}

{{- range list "10.0.0.0/8" "100.64.0.0/10" "127.0.0.0/8" "172.16.0.0/12" "192.168.0.0/16" }}
{{- if include "moim.isWithin" (list $rule.cidr .) }}
{{- if $unsure }}
{{- fail (printf "%s: %s may hold the Kubernetes API or an external store. List their ranges in networkPolicy.never" $key $rule.cidr) }}
{{- end }}
{{- else if include "moim.isWithin" (list . $rule.cidr) }}
{{- $except = append $except . }}
{{- end }}
{{- end }}
{{- $block := dict "cidr" $rule.cidr }}
{{- with $except }}{{ $_ := set $block "except" (uniq .) }}{{ end }}
{{- toJson $block }}
{{- end }}

{{/* A rule's range or pods, as a NetworkPolicy's peers of ingress. */}}
{{- define "moim.sources" -}}
{{- range . }}
{{- if .cidr }}
- ipBlock: { cidr: {{ .cidr }} }
{{- else }}
- namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: {{ .namespace | quote }} } }
  podSelector: { matchLabels: {{ toJson .podLabels }} }
{{- end }}
{{- end }}
{{- end }}

{{/* (list $ key rules): the operator's rules as a NetworkPolicy's `egress`. Those for a host are the egress proxy's. */}}
{{- define "moim.egress" -}}
{{- $ := index . 0 }}
{{- $key := index . 1 }}
{{- range index . 2 }}
{{- if not .host }}
- to:
    {{- if .cidr }}
    - ipBlock: {{ include "moim.ipBlock" (list $ $key .) }}
    {{- else }}
    - namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: {{ .namespace | quote }} } }
      podSelector: { matchLabels: {{ toJson .podLabels }} }
    {{- end }}
  ports:
    {{- range $port := .ports }}
    {{- range include "moim.proxyPorts" $ | fromJson }}
    {{- range . }}
    {{- if eq (int (index . 1)) (int $port) }}
    {{- fail (printf "%s: port %d is for the Ingress controller, and no sandbox may reach it" $key (int $port)) }}
    {{- end }}
    {{- end }}
    {{- end }}
    - { protocol: TCP, port: {{ . }} }
    {{- end }}
{{- end }}
{{- end }}
{{- end }}
