groups:
  - name: moim
    rules:
      # One rule for "gone" and "not ready", so that a service that keeps crashing between the two is not missed.
      - alert: MoimServiceDown
        expr: >-
          max by (moim_service) (moim_service_ready) == 0
          or absent(moim_service_ready{moim_service="gateway"})
          or absent(moim_service_ready{moim_service="admin-api"})
          or absent(moim_service_ready{moim_service="task-worker"})
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: No {{ $labels.moim_service }} is ready, or none reports metrics.
          runbook: If all services are down, check PostgreSQL first. Otherwise read that service's last log lines, and check that Prometheus reaches it.

      - alert: MoimStoreUnreachable
        expr: min by (moim_service, moim_store) (moim_store_reachable) == 0
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: A {{ $labels.moim_service }} process does not reach {{ $labels.moim_store }}.
          runbook: Check the store and the network to it. Without PostgreSQL a process does no work. Without Redis it is slower, and counts rates alone. Without S3, files fail and sandboxes with packages cannot start.

      - alert: MoimGatewayErrors
        expr: >-
          sum(rate(a2a_server_operation_duration_seconds_count{error_type=~"INTERNAL|UNAVAILABLE"}[5m]))
          / sum(rate(a2a_server_operation_duration_seconds_count[5m])) > 0.02
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: The gateway fails more than 2% of requests.
          runbook: Check that PostgreSQL answers, then read the gateway's log for the error's type and place.

      - alert: MoimEffectInDoubt
        expr: max by (moim_workflow) (moim_doubts) > 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: An effect of {{ $labels.moim_workflow }} waits for a person, and its task cannot go on.
          runbook: Run "moim doubts list", look the effect up in the other system by its key, and say what has happened with "moim doubts resolve".

      - alert: MoimHeldAfterRestore
        expr: max(moim_restore_closed) > 0 or max(moim_restore_held) > 0
        labels: { severity: critical }
        annotations:
          summary: The database has been restored. Callers are refused, or tasks are held.
          runbook: Run "moim restore status", release or discard the held tasks, and let callers in with "moim restore open".

      - alert: MoimDeclarationsFail
        expr: sum(rate(moim_declarations_total{moim_declaration_outcome=~"failed|unreadable"}[5m])) > 0
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: Declarations cannot be applied, so the platform differs from Git.
          runbook: Find the resources that are not Ready with "kubectl get moim --all-namespaces". Their status has the cause.

      - alert: MoimIssuerAway
        expr: >-
          sum by (moim_issuer) (increase(moim_issuer_key_reads_total{error_type!=""}[15m])) > 0
          unless sum by (moim_issuer) (increase(moim_issuer_key_reads_total{error_type=""}[15m])) > 0
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: The keys of the issuer {{ $labels.moim_issuer }} cannot be read. New keys are refused, and withdrawn ones still work.
          runbook: '"moim issuers" shows the cause. Check the issuer, and the way to it from admin-api and the gateway.'

      - alert: MoimTasksFailing
        expr: >-
          sum by (moim_workflow) (rate(moim_task_outcomes_total{a2a_task_state="TASK_STATE_FAILED", moim_workflow!~".*@test"}[10m]))
          / sum by (moim_workflow) (rate(moim_task_outcomes_total[10m])) > 0.1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: More than 10% of turns fail at {{ $labels.moim_workflow }}.
          runbook: Run "moim tasks list WORKFLOW --state failed" and "moim logs WORKFLOW". Roll back if a deploy began it.

      - alert: MoimQueueStuck
        expr: max by (moim_workflow) (moim_queue_oldest_wait_seconds{moim_workflow!~".*@test"}) > 60
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: Turns wait more than a minute at {{ $labels.moim_workflow }}.
          runbook: Run "moim status WORKFLOW". Resume a paused queue, mend the sandbox or the workers, or raise sandbox.concurrency.

      - alert: MoimSandboxRestarting
        expr: sum by (moim_workflow) (increase(moim_sandbox_restarts_total{moim_workflow!~".*@test"}[15m])) > 2
        labels: { severity: warning }
        annotations:
          summary: The sandbox of {{ $labels.moim_workflow }} keeps being replaced.
          runbook: '"moim logs WORKFLOW" gives the cause. It is often too little sandbox.memory.'

      - alert: MoimRemoteAgentFailing
        expr: >-
          sum by (moim_workflow, moim_peer) (rate(a2a_client_operation_duration_seconds_count{error_type!="", moim_workflow!~".*@test"}[10m]))
          / sum by (moim_workflow, moim_peer) (rate(a2a_client_operation_duration_seconds_count[10m])) > 0.2
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: More than 20% of calls from {{ $labels.moim_workflow }} to {{ $labels.moim_peer }} fail.
          runbook: '"moim trace TASK_ID" names the error. Check the grant, or the health of an external agent in "moim status".'

      - alert: MoimArtifactsCutOff
        expr: >-
          sum by (moim_workflow) (rate(moim_artifacts_total{moim_artifact_outcome="cut_off", moim_workflow!~".*@test"}[15m]))
          / sum by (moim_workflow) (rate(moim_artifacts_total[15m])) > 0.2
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: More than 20% of artifacts at {{ $labels.moim_workflow }} end without their last chunk.
          runbook: Look for failed or canceled tasks. If there are none, a step appends chunks and never sets lastChunk.

      - alert: MoimPushesFailing
        expr: >-
          sum by (moim_workflow) (rate(moim_push_attempts_total{moim_push_outcome="failed"}[15m]))
          / sum by (moim_workflow) (rate(moim_push_attempts_total[15m])) > 0.5
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: Most attempts to reach the webhooks of {{ $labels.moim_workflow }} fail.
          runbook: '"moim tasks pushes TASK_ID" says why. Tell the caller, whose events are kept for MOIM_PUSH_PATIENCE.'

      - alert: MoimCallsRefused
        expr: sum by (moim_workflow, moim_policy_reason) (rate(moim_policy_refusals_total[5m])) > 1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.moim_workflow }} refuses more than one call a second, by {{ $labels.moim_policy_reason }}.'
          runbook: For a key, see "moim keys list WORKFLOW" and find who still uses it. For a limit or a quota, raise it or slow the caller.

      - alert: MoimSpansDropped
        expr: sum(rate(moim_spans_dropped_total{moim_drop_reason=~"queue_full|export_failed"}[5m])) > 0
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: Services cannot hand their spans on. Tasks are not affected.
          runbook: Check the collector's pod and its memory. If it is only too busy, lower OTEL_TRACES_SAMPLER_ARG.

      - alert: MoimCollectorDropsSpans
        expr: sum by (exporter) (rate(otelcol_exporter_enqueue_failed_spans_total[5m])) > 0 or sum by (exporter) (rate(otelcol_exporter_send_failed_spans_total[5m])) > 0
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: The collector drops spans on their way to {{ $labels.exporter }}.
          runbook: Read the collector's log. Check that backend's address and credential, or for the index, admin-api and PostgreSQL.

      - alert: MoimSensitiveTelemetry
        expr: sum(increase(moim_audit_findings_total{moim_audit_rule="sensitive_attribute"}[15m])) > 0
        labels: { severity: critical }
        annotations:
          summary: Spans have arrived with content or credentials. The index has not kept those, but another backend may have.
          runbook: '"moim telemetry audit" names the service that sent them. Stop its export, and clean up wherever else it exports.'

      - alert: MoimTelemetryFaults
        expr: >-
          sum by (moim_audit_rule) (increase(moim_audit_findings_total{moim_audit_rule!="sensitive_attribute"}[15m])) > 0
        for: 30m
        labels: { severity: info }
        annotations:
          summary: The telemetry audit keeps finding {{ $labels.moim_audit_rule }}.
          runbook: Run "moim telemetry audit" for samples. The page on observability says what causes each.
