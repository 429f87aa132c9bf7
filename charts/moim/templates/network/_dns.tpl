{{/* A rule of egress for the cluster's DNS. The port is that of its pods, which may differ from its Service's. */}}
{{- define "moim.toDns" -}}
{{- $dns := dict "namespace" "kube-system" "podLabels" (dict "k8s-app" "kube-dns") "port" 53 }}
{{- if include "moim.onOpenShift" . }}
{{- $dns = dict "namespace" "openshift-dns" "podLabels" (dict "dns.operator.openshift.io/daemonset-dns" "default") "port" 5353 }}
{{- end }}
{{- range $key, $value := .Values.networkPolicy.dns }}
{{- if $value }}{{ $_ := set $dns $key $value }}{{ end }}
{{- end }}
{{- $labels := dict }}
{{- range $name, $value := $dns.podLabels }}
{{- if kindIs "string" $value }}{{ $_ := set $labels $name $value }}{{ end }}
{{- end -}}
- to:
    - namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: {{ $dns.namespace | quote }} } }
      podSelector: { matchLabels: {{ toJson $labels }} }
  ports: [{ protocol: UDP, port: {{ $dns.port }} }, { protocol: TCP, port: {{ $dns.port }} }]
{{- end }}
