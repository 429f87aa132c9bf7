{{- define "moim.sandboxEnv" -}}
- { name: HOME, value: /tmp }
{{- /* For a user id that is not in the image's /etc/passwd. */}}
- { name: USER, value: moim }
- { name: MOIM_READINESS_PORT, value: "7071" }
{{- if .Values.caBundle }}
- { name: MOIM_CA_BUNDLE, value: /etc/moim/ca/bundle.pem }
{{- end }}
{{- include "moim.sandboxProxyEnv" . }}
{{- end }}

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
  annotations: { moim/service-accounts: {{ include "moim.sandboxAccounts" $ | toJson }} }
template:
  metadata:
    {{- $annotations := include "moim.caAnnotation" $ | fromYaml }}
    {{- /* Its scratch folder is no reason to keep a node. */}}
    {{- $_ := set $annotations "cluster-autoscaler.kubernetes.io/safe-to-evict" "true" }}
    {{- with $sandbox.drainSeconds }}{{ $_ := set $annotations "moim/drain-seconds" (int . | toString) }}{{ end }}
    {{- $labels := dict }}
    {{- if include "moim.closesDns" $ }}
    {{- $_ := set $labels "moim/dns" "closed" }}
    {{- $_ := set $annotations "moim/pinned-hosts" (printf "%s %s" (include "moim.host" (list $ "gateway")) (include "moim.egressProxyHost" $)) }}
    {{- end }}
    {{- include "moim.podMetadata" (dict "root" $ "component" "sandbox" "placement" $sandbox "labels" $labels "annotations" $annotations) | nindent 4 }}
  spec:
    {{- include "moim.pod" (dict "root" $ "placement" $sandbox) | nindent 4 }}
    {{- include "moim.spread" (list $ "sandbox" (list "moim/deployment")) | nindent 4 }}
    {{- with $sandbox.runtimeClassName }}
    runtimeClassName: {{ . | quote }}
    {{- end }}
    containers:
      - name: runner
        {{- include "moim.container" (list $ $sandbox.image) | nindent 8 }}
        env:
          {{- include "moim.withExtraEnv" (list (include "moim.sandboxEnv" $) ($sandbox.extraEnv | default list)) | nindent 10 }}
        ports: [{ name: tcp-runner, containerPort: 7070 }, { name: http-ready, containerPort: 7071 }]
        # Ready means that it has imported its steps, and can take turns.
        readinessProbe: { httpGet: { path: /readyz, port: http-ready }, periodSeconds: 2, timeoutSeconds: 5 }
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
