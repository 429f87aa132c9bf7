{{- if not .Values.keys.existingSecret }}
{{- $component := list . "keys" }}
{{- $name := include "moim.keysSecret" . }}
{{- $script := .Files.Get "files/generate-keys.js" }}
{{- $hook := dict "helm.sh/hook" "pre-install,pre-upgrade" "helm.sh/hook-delete-policy" "before-hook-creation,hook-succeeded" }}
{{- $early := merge (dict "helm.sh/hook-weight" "-1") $hook }}
apiVersion: v1
kind: ServiceAccount
metadata:
  {{- include "moim.metadata" $component | nindent 2 }}
  annotations: {{ toJson $early }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  {{- include "moim.metadata" $component | nindent 2 }}
  annotations: {{ toJson $early }}
rules:
  - { apiGroups: [""], resources: [secrets], verbs: [create] }
  - { apiGroups: [""], resources: [secrets], verbs: [get, update], resourceNames: [{{ $name }}] }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  {{- include "moim.metadata" $component | nindent 2 }}
  annotations: {{ toJson $early }}
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: {{ $name }} }
subjects: [{ kind: ServiceAccount, name: {{ $name }}, namespace: {{ .Release.Namespace | quote }} }]
---
apiVersion: batch/v1
kind: Job
metadata:
  # A Job cannot be changed, so under `kubectl apply` one that differs needs a name of its own.
  name: {{ $name }}-{{ list $script .Chart.Version .Values.images (include "moim.podOptions" (dict "root" .)) | toJson | sha256sum | trunc 8 }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "moim.labels" $component | nindent 4 }}
  annotations: {{ toJson $hook }}
spec:
  ttlSecondsAfterFinished: 600
  template:
    metadata:
      {{- /* It speaks only to the Kubernetes API, and a sidecar could keep the Job from ending. */}}
      {{- $noMesh := dict "podLabels" (dict "sidecar.istio.io/inject" "false") "podAnnotations" (dict "linkerd.io/inject" "disabled") }}
      {{- include "moim.podMetadata" (dict "root" . "component" "keys" "own" $noMesh) | nindent 6 }}
    spec:
      {{- include "moim.pod" (dict "root" . "account" $name) | nindent 6 }}
      restartPolicy: Never
      containers:
        - name: keys
          {{- include "moim.container" (list . "services") | nindent 10 }}
          command:
            - node
            - --input-type=module
            - --eval
            - |
              {{- $script | nindent 14 }}
          env:
            - { name: SECRET, value: {{ $name }} }
            - { name: NODE_EXTRA_CA_CERTS, value: /var/run/secrets/kubernetes.io/serviceaccount/ca.crt }
          resources: { requests: { cpu: 50m, memory: 64Mi }, limits: { cpu: "1", memory: 256Mi } }
{{- end }}
