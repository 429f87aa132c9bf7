{{- if not .Values.postgresql.existingSecret }}
{{- $component := list . "postgresql" }}
{{- include "moim.internalService" (append $component 5432) }}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  {{- include "moim.metadata" $component | nindent 2 }}
spec:
  serviceName: {{ include "moim.name" . }}-postgresql
  selector:
    matchLabels:
      {{- include "moim.selector" $component | nindent 6 }}
  template:
    metadata:
      {{- include "moim.podMetadata" (dict "root" . "component" "postgresql" "own" .Values.postgresql) | nindent 6 }}
    spec:
      {{- include "moim.pod" (dict "root" . "own" .Values.postgresql "user" 999) | nindent 6 }}
      containers:
        - name: postgresql
          {{- include "moim.container" $component | nindent 10 }}
          args: [postgres, -c, max_connections=300]
          env:
            - { name: POSTGRES_USER, value: moim }
            - { name: POSTGRES_DB, value: moim }
            {{- include "moim.fromSecret" (list "POSTGRES_PASSWORD" (include "moim.keysSecret" .) "postgresql-password") | nindent 12 }}
          resources: {{ toJson .Values.postgresql.resources }}
          readinessProbe:
            exec: { command: [pg_isready, --host=127.0.0.1, --username=moim] }
            periodSeconds: 3
            timeoutSeconds: 10
          volumeMounts:
            - { name: data, mountPath: /var/lib/postgresql }
            - { name: sockets, mountPath: /var/run/postgresql }
            - { name: tmp, mountPath: /tmp }
      volumes:
        - { name: sockets, emptyDir: {} }
        - { name: tmp, emptyDir: {} }
  volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: { name: data }
      spec:
        accessModes: [ReadWriteOnce]
        resources: { requests: { storage: {{ .Values.postgresql.storage.size | quote }} } }
        {{- with .Values.postgresql.storage.className }}
        storageClassName: {{ . | quote }}
        {{- end }}
{{- end }}
