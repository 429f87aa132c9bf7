# task-worker makes every sandbox pod from this, adding a credential, a port and the workflow's CPU and memory.
# When it changes, each workflow is deployed again.
apiVersion: v1
kind: PodTemplate
metadata:
  {{- include "moim.sandboxMetadata" (list . "sandbox") | nindent 2 }}
template:
  metadata:
    labels:
      {{- include "moim.selector" (list . "sandbox") | nindent 6 }}
    annotations:
      {{- include "moim.caAnnotation" . | nindent 6 }}
      # Its scratch folder is no reason to keep a node.
      cluster-autoscaler.kubernetes.io/safe-to-evict: "true"
  spec:
    {{- include "moim.pod" (dict "root" . "placement" .Values.sandbox) | nindent 4 }}
    {{- with .Values.sandbox.runtimeClassName }}
    runtimeClassName: {{ . | quote }}
    {{- end }}
    containers:
      - name: runner
        {{- include "moim.container" (list . "sandbox") | nindent 8 }}
        env:
          - { name: HOME, value: /tmp }
          {{- if .Values.caBundle }}
          - { name: MOIM_CA_BUNDLE, value: /etc/moim/ca/bundle.pem }
          {{- end }}
          {{- include "moim.proxyEnv" . | trim | nindent 10 }}
        resources:
          requests: { cpu: {{ .Values.sandbox.cpuRequest | quote }} }
        volumeMounts:
          - { name: scratch, mountPath: /tmp }
          {{- include "moim.caMount" . | nindent 10 }}
    volumes:
      - { name: scratch, emptyDir: { sizeLimit: {{ .Values.sandbox.scratchSize | quote }} } }
      {{- include "moim.caVolume" . | nindent 6 }}
