{{/* Not empty on OpenShift, which chooses each pod's user itself and has DNS pods of its own. */}}
{{- define "moim.onOpenShift" -}}
{{- if .Capabilities.APIVersions.Has "security.openshift.io/v1" }}true{{ end }}
{{- end }}

{{/*
The operator's options for a pod, as JSON: those at the top of the values, and over them the component's `own`.
A sandbox has only its `placement`.
*/}}
{{- define "moim.podOptions" -}}
{{- $options := dict }}
{{- range list (.placement | default .root.Values) (.own | default dict) }}
{{- range $key, $value := pick . "nodeSelector" "tolerations" "affinity" "priorityClassName" }}
{{- $_ := set $options $key $value }}
{{- end }}
{{- range $key, $values := pick . "podLabels" "podAnnotations" "podSecurityContext" }}
{{- $merged := get $options $key | default dict }}
{{- range $name, $value := $values }}{{ $_ := set $merged $name $value }}{{ end }}
{{- $_ := set $options $key $merged }}
{{- end }}
{{- end }}
{{- toJson $options }}
{{- end }}

{{/* (dict root component own|placement labels annotations): a pod's metadata. The operator's entries replace the given ones. */}}
{{- define "moim.podMetadata" -}}
{{- $options := include "moim.podOptions" . | fromJson }}
{{- $labels := include "moim.selector" (list .root .component) | fromYaml }}
{{- $metadata := dict "labels" (mergeOverwrite $labels (.labels | default dict) ($options.podLabels | default dict)) }}
{{- with mergeOverwrite (dict) (.annotations | default dict) ($options.podAnnotations | default dict) }}
{{- $_ := set $metadata "annotations" . }}
{{- end }}
{{- toYaml $metadata }}
{{- end }}

{{/*
(dict root own|placement account identity user): what every pod's spec begins with. It meets Pod Security `restricted`.
Only a pod with an `account` has a token for the Kubernetes API, and one with an `identity` has that account without it.
`user` is for an image that would start as root.
*/}}
{{- define "moim.pod" -}}
{{- $options := include "moim.podOptions" . | fromJson }}
{{- $security := dict "runAsNonRoot" true "seccompProfile" (dict "type" "RuntimeDefault") }}
{{- if and .user (not (include "moim.onOpenShift" .root)) }}
{{- $_ := merge $security (dict "runAsUser" .user "runAsGroup" .user "fsGroup" .user "fsGroupChangePolicy" "OnRootMismatch") }}
{{- end }}
{{- range $name, $value := $options.podSecurityContext }}{{ $_ := set $security $name $value }}{{ end -}}
automountServiceAccountToken: {{ not (empty .account) }}
{{- with .account | default .identity }}
serviceAccountName: {{ . }}
{{- /* Kubernetes would fill in this older name itself, and keep it through a rollback to a chart that has no such account. */}}
serviceAccount: {{ . }}
{{- end }}
enableServiceLinks: false
securityContext: {{ toJson $security }}
{{- with .root.Values.images.pullSecrets }}
imagePullSecrets:
  {{- range . }}
  - name: {{ . | quote }}
  {{- end }}
{{- end }}
{{- range $key := list "nodeSelector" "tolerations" "affinity" "priorityClassName" }}
{{- with get $options $key }}
{{ $key }}: {{ toJson . }}
{{- end }}
{{- end }}
{{- end }}

{{/* (list $ component keys): spreads pods. Only those that agree in the labels `keys` are compared. */}}
{{- define "moim.spread" -}}
topologySpreadConstraints:
  {{- range $topology := (first .).Values.spreadOver | default (list "kubernetes.io/hostname") }}
  - maxSkew: 1
    topologyKey: {{ quote $topology }}
    whenUnsatisfiable: ScheduleAnyway
    matchLabelKeys: {{ last $ | toJson }}
    labelSelector:
      matchLabels:
        {{- include "moim.selector" (initial $) | nindent 8 }}
  {{- end }}
{{- end }}

{{/*
(list chart's operator's): a container's `env`, from the chart's as YAML and the operator's as a list. The operator's
variables replace those of the same name, and come first so that the chart's can refer to them.
*/}}
{{- define "moim.withExtraEnv" -}}
{{- $byName := dict }}
{{- range last . }}{{ $_ := set $byName .name . }}{{ end }}
{{- $env := list }}
{{- range last . }}{{ $env = append $env (get $byName .name) | uniq }}{{ end }}
{{- range first . | fromYamlArray }}
{{- if not (hasKey $byName .name) }}{{ $env = append $env . }}{{ end }}
{{- end }}
{{- toYaml $env }}
{{- end }}

{{/* (list $ image): what every container has. The image is a key of `images`, or else a reference. */}}
{{- define "moim.container" -}}
{{- $images := (first .).Values.images }}
{{- $image := get $images (last .) | default (last .) }}
{{- with $images.registry }}
{{- $image = printf "%s/%s" (trimSuffix "/" .) (regexReplaceAll "^[^/]+/" $image "") }}
{{- end -}}
image: {{ $image | quote }}
imagePullPolicy: {{ $images.pullPolicy }}
terminationMessagePolicy: FallbackToLogsOnError
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: { drop: [ALL] }
{{- end }}

{{/* (list variable secret key) */}}
{{- define "moim.fromSecret" -}}
- name: {{ index . 0 }}
  valueFrom: { secretKeyRef: { name: {{ index . 1 | quote }}, key: {{ index . 2 }} } }
{{- end }}

{{- define "moim.proxyEnv" -}}
{{- with .Values.proxy.url }}
{{- $direct := concat (list "localhost" "127.0.0.1" ".svc" ".cluster.local") $.Values.proxy.noProxy | join "," }}
{{- range $name, $value := dict "HTTP_PROXY" . "HTTPS_PROXY" . "NO_PROXY" $direct }}
- { name: {{ $name }}, value: {{ $value | quote }} }
- { name: {{ lower $name }}, value: {{ $value | quote }} }
{{- end }}
{{- end }}
{{- end }}

{{/* Programs read the bundle once, so a new one must restart them. */}}
{{- define "moim.caAnnotation" -}}
moim/ca-bundle: {{ .Values.caBundle | sha256sum | trunc 16 | quote }}
{{- end }}

{{/* The annotations of a pod that has metrics, as JSON. */}}
{{- define "moim.scrapedAnnotations" -}}
{{ include "moim.caAnnotation" . | fromYaml | merge (dict "prometheus.io/scrape" "true" "prometheus.io/port" "9464") | toJson }}
{{- end }}

{{- define "moim.caMount" -}}
{{- if .Values.caBundle -}}
- { name: ca-bundle, mountPath: /etc/moim/ca, readOnly: true }
{{- end }}
{{- end }}

{{- define "moim.caVolume" -}}
{{- if .Values.caBundle -}}
- { name: ca-bundle, configMap: { name: {{ include "moim.name" . }}-ca-bundle } }
{{- end }}
{{- end }}

{{/* (list $ component port). A mesh passes a `tcp` port's bytes on without looking into them. */}}
{{- define "moim.internalService" -}}
{{- $component := initial . -}}
apiVersion: v1
kind: Service
metadata:
  {{- include "moim.metadata" $component | nindent 2 }}
spec:
  selector:
    {{- include "moim.selector" $component | nindent 4 }}
  {{- $protocol := ternary "http" "tcp" (eq (last $component) "collector") }}
  ports: [{ name: {{ $protocol }}, port: {{ last . }}, appProtocol: {{ $protocol }} }]
{{- end }}
