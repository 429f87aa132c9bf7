# For "promtool test rules". Each case has a series past an alert's limit, and beside it one that must stay silent.
rule_files: [alerts.yaml]
evaluation_interval: 1m
tests:
  - name: the gateway's own errors count, and a caller's do not
    interval: 1m
    input_series:
      - { series: 'a2a_server_operation_duration_seconds_count{}', values: 0+100x40 }
      - {
          series: 'a2a_server_operation_duration_seconds_count{error_type="TASK_NOT_FOUND"}',
          values: 0+50x40,
        }
      - {
          series: 'a2a_server_operation_duration_seconds_count{error_type="UNAVAILABLE"}',
          values: 0+1x20 30+10x19,
        }
    promql_expr_test:
      # These cases have no series of the services' health, so they leave out the alert on its absence.
      - expr: &firing count without (alertstate, severity) (ALERTS{alertstate="firing", alertname!="MoimServiceDown"})
        eval_time: 20m
      - expr: *firing
        eval_time: 40m
        exp_samples: [{ labels: '{alertname="MoimGatewayErrors"}', value: 1 }]

  - name: a doubt is named until it is resolved
    interval: 1m
    input_series:
      - { series: 'moim_doubts{moim_workflow="a/pay"}', values: 1x10 0x10 }
      - { series: 'moim_doubts{moim_workflow="a/ok"}', values: 0x20 }
    promql_expr_test:
      - expr: *firing
        eval_time: 5m
        exp_samples: [{ labels: '{alertname="MoimEffectInDoubt", moim_workflow="a/pay"}', value: 1 }]
      - expr: *firing
        eval_time: 15m

  - name: a restore is named until callers are let in and no task is held
    interval: 1m
    input_series:
      - { series: moim_restore_closed, values: 1x4 0x15 }
      - { series: moim_restore_held, values: 0x4 3x4 0x10 }
    promql_expr_test:
      - expr: *firing
        eval_time: 2m
        exp_samples: [{ labels: '{alertname="MoimHeldAfterRestore"}', value: 1 }]
      - expr: *firing
        eval_time: 7m
        exp_samples: [{ labels: '{alertname="MoimHeldAfterRestore"}', value: 1 }]
      - expr: *firing
        eval_time: 15m

  - name: an issuer that never answers is named, and one that sometimes does is not
    interval: 5m
    input_series:
      - { series: 'moim_issuer_key_reads_total{moim_issuer="bank", error_type="UNAVAILABLE"}', values: 0+1x8 }
      - { series: 'moim_issuer_key_reads_total{moim_issuer="shop", error_type="UNAVAILABLE"}', values: 0+1x8 }
      - { series: 'moim_issuer_key_reads_total{moim_issuer="shop"}', values: 0+1x8 }
    promql_expr_test:
      - expr: *firing
        eval_time: 30m
        exp_samples: [{ labels: '{alertname="MoimIssuerAway", moim_issuer="bank"}', value: 1 }]

  - name: declarations that go on failing are named
    interval: 1m
    input_series:
      - { series: 'moim_declarations_total{moim_declaration_outcome="failed"}', values: 0+6x30 180x20 }
      - { series: 'moim_declarations_total{moim_declaration_outcome="applied"}', values: 0+1x50 }
    promql_expr_test:
      - expr: *firing
        eval_time: 25m
        exp_samples: [{ labels: '{alertname="MoimDeclarationsFail"}', value: 1 }]
      - expr: *firing
        eval_time: 45m

  - name: a workflow that fails is named, and a test run is not
    interval: 1m
    input_series:
      - {
          series: 'moim_task_outcomes_total{moim_workflow="a/bad", a2a_task_state="TASK_STATE_FAILED"}',
          values: 0+2x30,
        }
      - {
          series: 'moim_task_outcomes_total{moim_workflow="a/bad", a2a_task_state="TASK_STATE_COMPLETED"}',
          values: 0+8x30,
        }
      - {
          series: 'moim_task_outcomes_total{moim_workflow="a/ok", a2a_task_state="TASK_STATE_FAILED"}',
          values: 0+1x30,
        }
      - {
          series: 'moim_task_outcomes_total{moim_workflow="a/ok", a2a_task_state="TASK_STATE_CANCELED"}',
          values: 0+19x30,
        }
      - {
          series: 'moim_task_outcomes_total{moim_workflow="a/ok@test", a2a_task_state="TASK_STATE_FAILED"}',
          values: 0+1x30,
        }
    alert_rule_test:
      - alertname: MoimTasksFailing
        eval_time: 30m
        exp_alerts:
          - exp_labels: { severity: warning, moim_workflow: a/bad }
            exp_annotations:
              summary: More than 10% of turns fail at a/bad.
              runbook: Run "moim tasks list WORKFLOW --state failed" and "moim logs WORKFLOW". Roll back if a deploy began it.

  - name: replicas that report one queue do not add up
    interval: 1m
    input_series:
      - { series: 'moim_queue_oldest_wait_seconds{moim_workflow="a/bad", instance="1"}', values: 0+60x10 }
      - { series: 'moim_queue_oldest_wait_seconds{moim_workflow="a/ok", instance="1"}', values: 40+0x10 }
      - { series: 'moim_queue_oldest_wait_seconds{moim_workflow="a/ok", instance="2"}', values: 40+0x10 }
    promql_expr_test:
      - expr: *firing
        eval_time: 10m
        exp_samples: [{ labels: '{alertname="MoimQueueStuck", moim_workflow="a/bad"}', value: 1 }]

  - name: one restart is no alarm
    interval: 1m
    input_series:
      - { series: 'moim_sandbox_restarts_total{moim_workflow="a/bad"}', values: 0+1x15 }
      - { series: 'moim_sandbox_restarts_total{moim_workflow="a/ok"}', values: 0+0x7 1+0x7 }
    promql_expr_test:
      - expr: *firing
        eval_time: 15m
        exp_samples: [{ labels: '{alertname="MoimSandboxRestarting", moim_workflow="a/bad"}', value: 1 }]

  - name: shares of failed calls, cut-off artifacts and failed pushes
    interval: 1m
    input_series:
      - {
          series: 'a2a_client_operation_duration_seconds_count{moim_workflow="a/m", moim_peer="b/bad", error_type="502"}',
          values: 0+1x40,
        }
      - {
          series: 'a2a_client_operation_duration_seconds_count{moim_workflow="a/m", moim_peer="b/ok", error_type="502"}',
          values: 0+1x40,
        }
      - {
          series: 'a2a_client_operation_duration_seconds_count{moim_workflow="a/m", moim_peer="b/ok"}',
          values: 0+9x40,
        }
      - {
          series: 'moim_artifacts_total{moim_workflow="a/bad", moim_artifact_outcome="cut_off"}',
          values: 0+1x40,
        }
      - {
          series: 'moim_artifacts_total{moim_workflow="a/ok", moim_artifact_outcome="cut_off"}',
          values: 0+1x40,
        }
      - {
          series: 'moim_artifacts_total{moim_workflow="a/ok", moim_artifact_outcome="complete"}',
          values: 0+9x40,
        }
      - {
          series: 'moim_push_attempts_total{moim_workflow="a/bad", moim_push_outcome="failed"}',
          values: 0+1x40,
        }
      - {
          series: 'moim_push_attempts_total{moim_workflow="a/ok", moim_push_outcome="failed"}',
          values: 0+1x40,
        }
      - {
          series: 'moim_push_attempts_total{moim_workflow="a/ok", moim_push_outcome="delivered"}',
          values: 0+2x40,
        }
    promql_expr_test:
      - expr: *firing
        eval_time: 40m
        exp_samples:
          - {
              labels: '{alertname="MoimRemoteAgentFailing", moim_workflow="a/m", moim_peer="b/bad"}',
              value: 1,
            }
          - { labels: '{alertname="MoimArtifactsCutOff", moim_workflow="a/bad"}', value: 1 }
          - { labels: '{alertname="MoimPushesFailing", moim_workflow="a/bad"}', value: 1 }

  - name: a steady flood of refusals
    interval: 1m
    input_series:
      - {
          series: 'moim_policy_refusals_total{moim_workflow="a/bad", moim_policy_reason="key_expired"}',
          values: 0+120x20,
        }
      - {
          series: 'moim_policy_refusals_total{moim_workflow="a/ok", moim_policy_reason="key_unknown"}',
          values: 0+30x20,
        }
    promql_expr_test:
      - expr: *firing
        eval_time: 20m
        exp_samples:
          - {
              labels: '{alertname="MoimCallsRefused", moim_workflow="a/bad", moim_policy_reason="key_expired"}',
              value: 1,
            }

  - name: a tenant's flood of tools is not the pipeline's fault
    interval: 1m
    input_series:
      - { series: 'moim_spans_dropped_total{moim_drop_reason="turn_limit"}', values: 0+100x50 }
      - { series: 'moim_spans_dropped_total{moim_drop_reason="export_failed"}', values: 0+0x25 10+10x24 }
    promql_expr_test:
      - { expr: *firing, eval_time: 25m }
      - expr: *firing
        eval_time: 50m
        exp_samples: [{ labels: '{alertname="MoimSpansDropped"}', value: 1 }]

  - name: the collector names the destination that it cannot serve
    interval: 1m
    input_series:
      - { series: 'otelcol_exporter_enqueue_failed_spans_total{exporter="otlp_http/index"}', values: 0+5x30 }
      - { series: 'otelcol_exporter_send_failed_spans_total{exporter="otlp_http/partner"}', values: 0+5x30 }
      - { series: 'otelcol_exporter_send_failed_spans_total{exporter="otlp_http/backend"}', values: 7+0x30 }
    promql_expr_test:
      - expr: *firing
        eval_time: 30m
        exp_samples:
          - { labels: '{alertname="MoimCollectorDropsSpans", exporter="otlp_http/index"}', value: 1 }
          - { labels: '{alertname="MoimCollectorDropsSpans", exporter="otlp_http/partner"}', value: 1 }

  - name: one sensitive span is an alarm at once, and other faults only if they last
    interval: 1m
    input_series:
      - { series: 'moim_audit_findings_total{moim_audit_rule="sensitive_attribute"}', values: 0+0x5 1+0x44 }
      - { series: 'moim_audit_findings_total{moim_audit_rule="orphan_span"}', values: 0+0x5 3+0x44 }
      - { series: 'moim_audit_findings_total{moim_audit_rule="clock_skew"}', values: 0+1x50 }
    promql_expr_test:
      - expr: *firing
        eval_time: 7m
        exp_samples: [{ labels: '{alertname="MoimSensitiveTelemetry"}', value: 1 }]
      - expr: *firing
        eval_time: 50m
        exp_samples: [{ labels: '{alertname="MoimTelemetryFaults", moim_audit_rule="clock_skew"}', value: 1 }]

  - name: a service is down when no replica is ready, also if it keeps vanishing, and not while one replica drains
    interval: 1m
    input_series:
      - { series: 'moim_service_ready{moim_service="gateway", instance="a"}', values: 1+0x4 0+0x15 }
      - { series: 'moim_service_ready{moim_service="gateway", instance="b"}', values: 1+0x14 0+0x5 }
      - { series: 'moim_service_ready{moim_service="admin-api"}', values: 1+0x14 0 stale 0 stale 0 stale }
      - { series: 'moim_service_ready{moim_service="task-worker"}', values: 1+0x6 stale 0 1+0x11 }
    promql_expr_test:
      - { expr: &all 'count without (alertstate) (ALERTS{alertstate="firing"})', eval_time: 9m }
      - { expr: *all, eval_time: 14m }
      - expr: *all
        eval_time: 18m
        exp_samples:
          - { labels: '{alertname="MoimServiceDown", severity="critical", moim_service="gateway"}', value: 1 }
          - {
              labels: '{alertname="MoimServiceDown", severity="critical", moim_service="admin-api"}',
              value: 1,
            }

  - name: when all of Moim is gone, each service is named, even if its last figure lingers as over OTLP
    interval: 1m
    input_series:
      - { series: 'moim_service_ready{moim_service="gateway"}', values: 1+0x4 stale }
      - { series: 'moim_service_ready{moim_service="admin-api"}', values: 1+0x4 }
    promql_expr_test:
      - expr: *all
        eval_time: 13m
        exp_samples:
          - { labels: '{alertname="MoimServiceDown", severity="critical", moim_service="gateway"}', value: 1 }
          - {
              labels: '{alertname="MoimServiceDown", severity="critical", moim_service="admin-api"}',
              value: 1,
            }
          - {
              labels: '{alertname="MoimServiceDown", severity="critical", moim_service="task-worker"}',
              value: 1,
            }

  - name: one replica that has lost a store is named, and one late answer is not
    interval: 1m
    input_series:
      - {
          series: 'moim_store_reachable{moim_service="gateway", moim_store="redis", instance="a"}',
          values: 0+0x5,
        }
      - {
          series: 'moim_store_reachable{moim_service="gateway", moim_store="redis", instance="b"}',
          values: 1+0x5,
        }
      - { series: 'moim_store_reachable{moim_service="gateway", moim_store="postgresql"}', values: 1+0x4 0 }
    promql_expr_test:
      - expr: *firing
        eval_time: 5m
        exp_samples:
          - {
              labels: '{alertname="MoimStoreUnreachable", moim_service="gateway", moim_store="redis"}',
              value: 1,
            }
