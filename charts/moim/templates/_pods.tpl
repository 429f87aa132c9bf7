{{/* What every pod's spec begins with: Pod Security `restricted`, and no way to the Kubernetes API. */}}
{{- define "moim.pod" -}}
{{- $values := .root.Values }}
{{- $placement := .placement | default $values -}}
automountServiceAccountToken: {{ not (empty .account) }}
{{- with .account }}
serviceAccountName: {{ . }}
{{- end }}
enableServiceLinks: false
securityContext:
  runAsNonRoot: true
  seccompProfile: { type: RuntimeDefault }
  {{- with .user }}
  runAsUser: {{ . }}
  runAsGroup: {{ . }}
  fsGroup: {{ . }}
  fsGroupChangePolicy: OnRootMismatch
  {{- end }}
{{- with $values.images.pullSecrets }}
imagePullSecrets:
  {{- range . }}
  - name: {{ . | quote }}
  {{- end }}
{{- end }}
{{- with $placement.nodeSelector }}
nodeSelector: {{ toJson . }}
{{- end }}
{{- with $placement.tolerations }}
tolerations: {{ toJson . }}
{{- end }}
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

{{/* (list $ component port) */}}
{{- define "moim.internalService" -}}
{{- $component := initial . -}}
apiVersion: v1
kind: Service
metadata:
  {{- include "moim.metadata" $component | nindent 2 }}
spec:
  selector:
    {{- include "moim.selector" $component | nindent 4 }}
  ports: [{ port: {{ last . }} }]
{{- end }}
