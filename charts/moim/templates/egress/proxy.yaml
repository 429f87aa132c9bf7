{{- define "moim.egressProxyEnv" -}}
- { name: MOIM_SANDBOX_GATEWAY_URL, value: "http://{{ include "moim.host" (list . "gateway") }}:8080" }
- { name: MOIM_DRAIN_TIMEOUT, value: {{ .Values.egressProxy.drainSeconds }}s }
{{- include "moim.companyProxyEnv" . }}
{{- if .Values.caBundle }}
- { name: NODE_EXTRA_CA_CERTS, value: /etc/moim/ca/bundle.pem }
{{- end }}
{{- end }}

{{- /* It runs in the sandboxes' namespace, so the platform's policies refuse it whatever they refuse a sandbox. */}}
{{- if include "moim.hasEgressProxy" . }}
{{- $component := list . "egress-proxy" }}
{{- $values := .Values.egressProxy }}
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "moim.sandboxMetadata" $component | nindent 2 }}
spec:
  replicas: {{ $values.replicas }}
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  selector:
    matchLabels:
      {{- include "moim.selector" $component | nindent 6 }}
  template:
    metadata:
      {{- include "moim.podMetadata" (dict "root" . "component" "egress-proxy" "own" $values "annotations" (include "moim.caAnnotation" . | fromYaml)) | nindent 6 }}
    spec:
      {{- include "moim.pod" (dict "root" . "own" $values) | nindent 6 }}
      terminationGracePeriodSeconds: {{ add $values.drainSeconds 15 }}
      {{- include "moim.spread" (append $component (list "pod-template-hash")) | nindent 6 }}
      containers:
        - name: egress-proxy
          {{- include "moim.container" (list . "services") | nindent 10 }}
          command: [node, dist/egress-proxy/main.js]
          env:
            {{- include "moim.withExtraEnv" (list (include "moim.egressProxyEnv" .) ($values.extraEnv | default list)) | nindent 12 }}
          ports: [{ name: tcp-proxy, containerPort: 3128 }]
          resources: {{ toJson $values.resources }}
          readinessProbe: { tcpSocket: { port: 3128 }, periodSeconds: 2 }
          volumeMounts:
            {{- include "moim.caMount" . | nindent 12 }}
      volumes:
        {{- include "moim.caVolume" . | nindent 8 }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "moim.sandboxMetadata" $component | nindent 2 }}
spec:
  selector:
    {{- include "moim.selector" $component | nindent 4 }}
  ports: [{ name: tcp-proxy, port: 3128, appProtocol: tcp }]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "moim.sandboxMetadata" $component | nindent 2 }}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      {{- include "moim.selector" $component | nindent 6 }}
{{- end }}
