{{- /*
task-worker makes every sandbox pod from one of these, adding a credential, a port and the workflow's CPU and memory.
When one changes, each workflow that uses it is deployed again.
*/}}
{{- range $name, $own := merge (dict "" (dict "image" "sandbox")) .Values.sandbox.images }}
{{- $sandbox := deepCopy $.Values.sandbox }}
{{- range $key, $value := $own }}
{{- $_ := set $sandbox $key $value }}
{{- end }}
---
apiVersion: v1
kind: PodTemplate
metadata:
  {{- include "moim.sandboxMetadata" (list $ (trimSuffix "-" (printf "sandbox-%s" $name))) | nindent 2 }}
template:
  metadata:
    labels:
      {{- include "moim.selector" (list $ "sandbox") | nindent 6 }}
    annotations:
      {{- include "moim.caAnnotation" $ | nindent 6 }}
      # Its scratch folder is no reason to keep a node.
      cluster-autoscaler.kubernetes.io/safe-to-evict: "true"
  spec:
    {{- include "moim.pod" (dict "root" $ "placement" $sandbox) | nindent 4 }}
    {{- with $sandbox.runtimeClassName }}
    runtimeClassName: {{ . | quote }}
    {{- end }}
    containers:
      - name: runner
        {{- include "moim.container" (list $ $sandbox.image) | nindent 8 }}
        env:
          - { name: HOME, value: /tmp }
          {{- if $.Values.caBundle }}
          - { name: MOIM_CA_BUNDLE, value: /etc/moim/ca/bundle.pem }
          {{- end }}
          {{- include "moim.sandboxProxyEnv" $ | trim | nindent 10 }}
        resources:
          requests: { cpu: {{ $sandbox.cpuRequest | quote }} }
          {{- with $sandbox.resources }}
          limits: {{ toJson . }}
          {{- end }}
        volumeMounts:
          - { name: scratch, mountPath: /tmp }
          {{- include "moim.caMount" $ | nindent 10 }}
    volumes:
      - { name: scratch, emptyDir: { sizeLimit: {{ $sandbox.scratchSize | quote }} } }
      {{- include "moim.caVolume" $ | nindent 6 }}
{{- end }}
