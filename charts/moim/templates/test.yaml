# Deploys a workflow, sends it a message and deletes it: that passes through every service and a sandbox.
apiVersion: v1
kind: Pod
metadata:
  name: {{ include "moim.name" . }}-test
  namespace: {{ .Release.Namespace | quote }}
  {{- $labels := include "moim.labels" (list . "test") | fromYaml }}
  {{- include "moim.podMetadata" (dict "root" . "component" "test" "labels" $labels "annotations" (dict "helm.sh/hook" "test")) | nindent 2 }}
spec:
  {{- include "moim.pod" (dict "root" .) | nindent 2 }}
  restartPolicy: Never
  containers:
    - name: test
      {{- include "moim.container" (list . "services") | nindent 6 }}
      command:
        - sh
        - -exc
        - |
          moim init /tmp/moim-helm-test
          trap 'moim delete moim-helm-test' EXIT
          moim deploy /tmp/moim-helm-test
          moim send moim-helm-test Hello
      env:
        - { name: MOIM_URL, value: "http://{{ include "moim.host" (list . "admin-api") }}:8081" }
        {{- include "moim.fromSecret" (list "MOIM_TOKEN" (include "moim.keysSecret" .) "admin-token") | nindent 8 }}
      resources: { requests: { cpu: 50m, memory: 128Mi }, limits: { cpu: "1", memory: 512Mi } }
      volumeMounts: [{ name: tmp, mountPath: /tmp }]
  volumes: [{ name: tmp, emptyDir: {} }]
