{{- $services := list
  (list "gateway" .Values.gateway 8080 "gateway")
  (list "admin-api" .Values.adminApi 8081 "adminApi")
  (list "task-worker" .Values.taskWorker 8082 "taskWorker") }}
{{- range $services }}
{{- $name := index . 0 }}
{{- $values := index . 1 }}
{{- $port := index . 2 }}
{{- $key := index . 3 }}
{{- $component := list $ $name }}
{{- $fullName := printf "%s-%s" (include "moim.name" $) $name }}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  {{- include "moim.metadata" $component | nindent 2 }}
  {{- with $.Values.serviceAccountAnnotations }}
  annotations: {{ toJson . }}
  {{- end }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "moim.metadata" $component | nindent 2 }}
spec:
  {{- if not $values.maxReplicas }}
  replicas: {{ $values.replicas }}
  {{- end }}
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  selector:
    matchLabels:
      {{- include "moim.selector" $component | nindent 6 }}
  template:
    metadata:
      {{- $annotations := include "moim.scrapedAnnotations" $ | fromJson }}
      {{- /* A pod gets its cloud identity as it is made. */}}
      {{- with $.Values.serviceAccountAnnotations }}
      {{- $_ := set $annotations "moim/service-account" (toJson . | sha256sum | trunc 16) }}
      {{- end }}
      {{- include "moim.podMetadata" (dict "root" $ "component" $name "own" $values "labels" (dict "moim/metrics" "true") "annotations" $annotations) | nindent 6 }}
    spec:
      {{- $usesApi := or (eq $name "task-worker") (and (eq $name "admin-api") ($.Values.gitops).enabled) }}
      {{- include "moim.pod" (dict "root" $ "own" $values (ternary "account" "identity" (not (empty $usesApi))) $fullName) | nindent 6 }}
      terminationGracePeriodSeconds: {{ add $values.drainSeconds 15 }}
      {{- include "moim.spread" (list $ $name (list "pod-template-hash")) | nindent 6 }}
      containers:
        - name: {{ $name }}
          {{- include "moim.container" (list $ "services") | nindent 10 }}
          command: [node, dist/{{ $name }}/main.js]
          env:
            {{- $env := printf "- { name: MOIM_DRAIN_TIMEOUT, value: %ds }\n%s" (int $values.drainSeconds) (include "moim.environment" $component) }}
            {{- include "moim.withExtraEnv" (list $env (concat ($.Values.extraEnv | default list) ($values.extraEnv | default list))) | nindent 12 }}
          ports:
            {{- /* `http` and `grpc` always name the ports that an Ingress leads to. */}}
            {{- $proxyPorts := get (include "moim.proxyPorts" $ | fromJson) $name | default list }}
            {{- range $proxyPorts }}
            - { name: {{ first . }}, containerPort: {{ index . 1 }} }
            {{- end }}
            - { name: http{{ if $proxyPorts }}-direct{{ end }}, containerPort: {{ $port }} }
            - { name: metrics, containerPort: 9464 }
            {{- if eq $name "gateway" }}
            - { name: grpc{{ if $proxyPorts }}-direct{{ end }}, containerPort: 8090 }
            {{- end }}
            {{- if eq $name "task-worker" }}
            {{- range $role, $canary := include "moim.canaryPorts" $ | fromJson }}
            - { name: tcp-{{ $role }}, containerPort: {{ $canary }} }
            {{- end }}
            {{- end }}
          resources: {{ toJson $values.resources }}
          # It listens only once PostgreSQL has answered and been migrated.
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            failureThreshold: 300
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 5
            timeoutSeconds: 5
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 10
            failureThreshold: 6
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
            {{- include "moim.caMount" $ | nindent 12 }}
            {{- /* For the certificates and keys that a store's URL names. */}}
            {{- $stores := dict "postgresql" $.Values.postgresql.existingSecret "valkey" $.Values.valkey.existingSecret }}
            {{- range $store, $secret := $stores }}
            {{- if $secret }}
            - { name: {{ $store }}, mountPath: /etc/moim/{{ $store }}, readOnly: true }
            {{- end }}
            {{- end }}
      volumes:
        {{- range $store, $secret := $stores }}
        {{- if $secret }}
        - { name: {{ $store }}, secret: { secretName: {{ $secret | quote }} } }
        {{- end }}
        {{- end }}
        - { name: tmp, emptyDir: { sizeLimit: 128Mi } }
        {{- include "moim.caVolume" $ | nindent 8 }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "moim.metadata" $component | nindent 2 }}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      {{- include "moim.selector" $component | nindent 6 }}

{{- with $values.maxReplicas }}
{{- if lt (int .) (int $values.replicas) }}
{{- fail (printf "%s.maxReplicas: must not be below %s.replicas" $key $key) }}
{{- end }}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  {{- include "moim.metadata" $component | nindent 2 }}
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: {{ $fullName }} }
  minReplicas: {{ $values.replicas }}
  maxReplicas: {{ . }}
  metrics:
    # A service is one thread, so it is full at one core, whatever it reserves.
    - type: Resource
      resource: { name: cpu, target: { type: AverageValue, averageValue: 600m } }
{{- end }}

{{- with $values.service }}
{{- if and .nodePort (eq .type "ClusterIP") }}
{{- fail (printf "%s.service.nodePort: needs the type NodePort or LoadBalancer" $key) }}
{{- end }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "moim.metadata" $component | nindent 2 }}
  annotations: {{ toJson .annotations }}
spec:
  type: {{ .type }}
  {{- with .ipFamilyPolicy }}
  ipFamilyPolicy: {{ . }}
  {{- end }}
  {{- if eq .type "LoadBalancer" }}
  # Keeps the caller's address, which Auth Keys can be limited to.
  externalTrafficPolicy: Local
  {{- end }}
  selector:
    {{- include "moim.selector" $component | nindent 4 }}
  ports:
    - name: http
      port: {{ $port }}
      appProtocol: http
      {{- with .nodePort }}
      nodePort: {{ . }}
      {{- end }}
    {{- if eq $name "gateway" }}
    {{- if and $.Values.grpc.nodePort (eq .type "ClusterIP") }}
    {{- fail "grpc.nodePort: needs the gateway.service.type NodePort or LoadBalancer" }}
    {{- end }}
    - name: grpc
      port: 8090
      appProtocol: kubernetes.io/h2c
      {{- with $.Values.grpc.nodePort }}
      nodePort: {{ . }}
      {{- end }}
    {{- end }}
{{- end }}
{{- end }}
