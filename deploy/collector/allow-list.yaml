# Written by "npm run generate" from the contract in libs/telemetry. config.yaml uses these processors.
processors:
  filter/allow-list:
    error_mode: propagate
    trace_conditions:
      - not IsMatch(spanevent.name, "^(moim\\.task\\.state_change|moim\\.artifact|moim\\.artifact\\.lineage)$$")
    metric_conditions:
      - not IsMatch(metric.name, "^(moim\\.service\\.ready|moim\\.store\\.reachable|a2a\\.server\\.operation\\.duration|moim\\.issuer\\.key_reads|moim\\.token\\.requests|a2a\\.client\\.operation\\.duration|a2a\\.server\\.task\\.duration|moim\\.task\\.state\\.duration|moim\\.task\\.outcomes|moim\\.artifacts|moim\\.queue\\.wait\\.duration|moim\\.queue\\.backlog|moim\\.doubts|moim\\.approvals|moim\\.approvals\\.unannounced|moim\\.restore\\.closed|moim\\.restore\\.held|moim\\.queue\\.oldest_wait|moim\\.schedule\\.skipped_ticks|moim\\.sandbox\\.starts|moim\\.sandbox\\.restarts|moim\\.sandbox\\.found_open|moim\\.environment\\.builds|moim\\.blob\\.transferred|moim\\.push\\.attempts|moim\\.push\\.lag|moim\\.egress\\.refusals|moim\\.policy\\.refusals|moim\\.declarations|moim\\.trace_context\\.faults|moim\\.spans\\.dropped|moim\\.trace\\.gaps|moim\\.audit\\.findings)$$")
  transform/allow-list:
    error_mode: propagate
    trace_statements:
      - context: resource
        statements:
          - keep_keys(resource.attributes, ["service.name","moim.telemetry.contract.version","service.namespace","service.version","service.instance.id","deployment.environment.name","k8s.cluster.name"])
      - context: scope
        statements:
          - keep_keys(scope.attributes, [])
          - set(scope.name, "_OTHER") where scope.name != "moim"
          - set(scope.version, "")
      - context: span
        statements:
          - set(span.name, "_OTHER") where not IsMatch(span.name, "^(SendMessage|SendStreamingMessage|GetTask|ListTasks|CancelTask|SubscribeToTask|CreateTaskPushNotificationConfig|GetTaskPushNotificationConfig|ListTaskPushNotificationConfigs|DeleteTaskPushNotificationConfig|GetExtendedAgentCard|GetAgentCard|ListAgents|_OTHER|initialize|server/discover|ping|tools/list|tools/call|schedule_tick|authorize|look_up|queue_wait|invoke_workflow|recover_turn|run_step|execute_tool|GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS|HTTP|end_task|push)$$")
          - set(span.status.message, "")
          - set(span.trace_state, "")
          - set(span.links, nil) where scope.name != "moim"
      - context: span
        conditions:
          - Len(span.attributes) > 0
        statements:
          - keep_keys(span.attributes, ["a2a.method.name","a2a.protocol.version","a2a.task.id","a2a.task.state","a2a.message.id","a2a.message.reference_task_ids","gen_ai.conversation.id","gen_ai.operation.name","error.type","moim.binding","moim.dialect","moim.agent.id","moim.task.previous_state","moim.collected_at","moim.artifact.id","moim.tenant","moim.workflow","moim.parent_task.id","moim.call.depth","moim.call.repeat","moim.cut_off","moim.peer.internal","moim.peer","moim.parent.outside","moim.trace_context.fault","moim.policy.outcome","moim.policy.reason","moim.customer.id","moim.issuer","moim.turn.number","moim.turn.attempt","moim.turn.failed","moim.turn.duration_ms","moim.step.file","gen_ai.tool.name","exception.type","mcp.method.name","http.request.method","http.response.status_code","moim.push.delivery_id","moim.push.attempt","moim.push.outcome","moim.egress.reason","moim.artifact.outcome","moim.sandbox.restart_reason","moim.service","moim.store","moim.direction","moim.declaration.outcome","moim.drop_reason","moim.audit.rule","moim.sampling.always_kept"])
          - delete_key(span.attributes, "a2a.method.name") where span.attributes["a2a.method.name"] != nil and not IsMatch(span.attributes["a2a.method.name"], "^(SendMessage|SendStreamingMessage|GetTask|ListTasks|CancelTask|SubscribeToTask|CreateTaskPushNotificationConfig|GetTaskPushNotificationConfig|ListTaskPushNotificationConfigs|DeleteTaskPushNotificationConfig|GetExtendedAgentCard|GetAgentCard|ListAgents|_OTHER)$$")
          - delete_key(span.attributes, "a2a.protocol.version") where span.attributes["a2a.protocol.version"] != nil and not IsMatch(span.attributes["a2a.protocol.version"], "^(0\\.3|1\\.0)$$")
          - delete_key(span.attributes, "a2a.task.id") where span.attributes["a2a.task.id"] != nil and not IsMatch(span.attributes["a2a.task.id"], "^([0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|h:[0-9a-f]{24})$$")
          - delete_key(span.attributes, "a2a.task.state") where span.attributes["a2a.task.state"] != nil and not IsMatch(span.attributes["a2a.task.state"], "^(TASK_STATE_SUBMITTED|TASK_STATE_WORKING|TASK_STATE_INPUT_REQUIRED|TASK_STATE_AUTH_REQUIRED|TASK_STATE_COMPLETED|TASK_STATE_FAILED|TASK_STATE_REJECTED|TASK_STATE_CANCELED)$$")
          - delete_key(span.attributes, "a2a.message.id") where span.attributes["a2a.message.id"] != nil and not IsMatch(span.attributes["a2a.message.id"], "^(h:[0-9a-f]{24})$$")
          - delete_key(span.attributes, "a2a.message.reference_task_ids") where span.attributes["a2a.message.reference_task_ids"] != nil and not IsMatch(span.attributes["a2a.message.reference_task_ids"], "^\\[(\"([0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|h:[0-9a-f]{24})\",?){0,32}\\]$$")
          - delete_key(span.attributes, "gen_ai.conversation.id") where span.attributes["gen_ai.conversation.id"] != nil and not IsMatch(span.attributes["gen_ai.conversation.id"], "^(h:[0-9a-f]{24})$$")
          - delete_key(span.attributes, "gen_ai.operation.name") where span.attributes["gen_ai.operation.name"] != nil and not IsMatch(span.attributes["gen_ai.operation.name"], "^(invoke_workflow|execute_tool)$$")
          - delete_key(span.attributes, "error.type") where span.attributes["error.type"] != nil and not IsMatch(span.attributes["error.type"], "^(PARSE|INVALID_REQUEST|TOO_LARGE|METHOD_NOT_FOUND|INVALID_PARAMS|INTERNAL|UNAVAILABLE|TASK_NOT_FOUND|TASK_NOT_CANCELABLE|PUSH_NOTIFICATION_NOT_SUPPORTED|UNSUPPORTED_OPERATION|CONTENT_TYPE_NOT_SUPPORTED|NO_EXTENDED_CARD|EXTENSION_SUPPORT_REQUIRED|VERSION_NOT_SUPPORTED|AGENT_NOT_FOUND|UNAUTHENTICATED|FORBIDDEN|RATE_LIMITED|BACKLOG_FULL|QUOTA_EXCEEDED|CALL_TOO_DEEP|STEP_FAILED|INVALID_OUTPUT|TIMEOUT|QUEUE_TIMEOUT|RESTORED|SANDBOX_LOST|SANDBOX_UNHEALTHY|REMOTE_FAILED|MEMORY_CONFLICT|EXCEPTION|UNREACHABLE|_OTHER|[1-5][0-9][0-9])$$")
          - delete_key(span.attributes, "moim.binding") where span.attributes["moim.binding"] != nil and not IsMatch(span.attributes["moim.binding"], "^(JSONRPC|HTTP\\+JSON|GRPC|MCP|TEST)$$")
          - delete_key(span.attributes, "moim.dialect") where span.attributes["moim.dialect"] != nil and not IsMatch(span.attributes["moim.dialect"], "^(genos|0\\.3|1\\.0|mcp)$$")
          - delete_key(span.attributes, "moim.agent.id") where span.attributes["moim.agent.id"] != nil and not IsMatch(span.attributes["moim.agent.id"], "^(h:[0-9a-f]{24})$$")
          - delete_key(span.attributes, "moim.task.previous_state") where span.attributes["moim.task.previous_state"] != nil and not IsMatch(span.attributes["moim.task.previous_state"], "^(TASK_STATE_SUBMITTED|TASK_STATE_WORKING|TASK_STATE_INPUT_REQUIRED|TASK_STATE_AUTH_REQUIRED|TASK_STATE_COMPLETED|TASK_STATE_FAILED|TASK_STATE_REJECTED|TASK_STATE_CANCELED)$$")
          - delete_key(span.attributes, "moim.collected_at") where span.attributes["moim.collected_at"] != nil and not IsInt(span.attributes["moim.collected_at"])
          - delete_key(span.attributes, "moim.artifact.id") where span.attributes["moim.artifact.id"] != nil and not IsMatch(span.attributes["moim.artifact.id"], "^(h:[0-9a-f]{24})$$")
          - delete_key(span.attributes, "moim.tenant") where span.attributes["moim.tenant"] != nil and not IsMatch(span.attributes["moim.tenant"], "^([\\p{L}\\p{N}._-]{1,63})$$")
          - delete_key(span.attributes, "moim.workflow") where span.attributes["moim.workflow"] != nil and not IsMatch(span.attributes["moim.workflow"], "^([\\p{L}\\p{N}._-]{1,63}\\/[\\p{L}\\p{N}._-]{1,63}(@[0-9]{1,9}|@test)?|_OTHER)$$")
          - delete_key(span.attributes, "moim.parent_task.id") where span.attributes["moim.parent_task.id"] != nil and not IsMatch(span.attributes["moim.parent_task.id"], "^([0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})$$")
          - delete_key(span.attributes, "moim.call.depth") where span.attributes["moim.call.depth"] != nil and not IsInt(span.attributes["moim.call.depth"])
          - delete_key(span.attributes, "moim.call.repeat") where span.attributes["moim.call.repeat"] != nil and not IsBool(span.attributes["moim.call.repeat"])
          - delete_key(span.attributes, "moim.cut_off") where span.attributes["moim.cut_off"] != nil and not IsBool(span.attributes["moim.cut_off"])
          - delete_key(span.attributes, "moim.peer.internal") where span.attributes["moim.peer.internal"] != nil and not IsBool(span.attributes["moim.peer.internal"])
          - delete_key(span.attributes, "moim.peer") where span.attributes["moim.peer"] != nil and not IsMatch(span.attributes["moim.peer"], "^([\\p{L}\\p{M}\\p{N} _.,:/@#?=&+*()\\[\\]-]{1,128})$$")
          - delete_key(span.attributes, "moim.parent.outside") where span.attributes["moim.parent.outside"] != nil and not IsBool(span.attributes["moim.parent.outside"])
          - delete_key(span.attributes, "moim.trace_context.fault") where span.attributes["moim.trace_context.fault"] != nil and not IsMatch(span.attributes["moim.trace_context.fault"], "^(malformed|oversized|all_zero|tracestate)$$")
          - delete_key(span.attributes, "moim.policy.outcome") where span.attributes["moim.policy.outcome"] != nil and not IsMatch(span.attributes["moim.policy.outcome"], "^(allowed|denied)$$")
          - delete_key(span.attributes, "moim.policy.reason") where span.attributes["moim.policy.reason"] != nil and not IsMatch(span.attributes["moim.policy.reason"], "^(key_missing|key_unknown|key_expired|key_address|key_rate|token_invalid|token_expired|token_issuer|token_audience|token_key|customer_missing|customer_lapsed|customer_rate|origin|open_calls|held_content|backlog|storage_quota|call_depth|size|outbound_address|parent_erased|parent_ended|restored|key|member|token)$$")
          - delete_key(span.attributes, "moim.customer.id") where span.attributes["moim.customer.id"] != nil and not IsMatch(span.attributes["moim.customer.id"], "^(h:[0-9a-f]{24})$$")
          - delete_key(span.attributes, "moim.issuer") where span.attributes["moim.issuer"] != nil and not IsMatch(span.attributes["moim.issuer"], "^([\\p{L}\\p{N}._-]{1,63})$$")
          - delete_key(span.attributes, "moim.turn.number") where span.attributes["moim.turn.number"] != nil and not IsInt(span.attributes["moim.turn.number"])
          - delete_key(span.attributes, "moim.turn.attempt") where span.attributes["moim.turn.attempt"] != nil and not IsInt(span.attributes["moim.turn.attempt"])
          - delete_key(span.attributes, "moim.turn.failed") where span.attributes["moim.turn.failed"] != nil and not IsBool(span.attributes["moim.turn.failed"])
          - delete_key(span.attributes, "moim.turn.duration_ms") where span.attributes["moim.turn.duration_ms"] != nil and not IsInt(span.attributes["moim.turn.duration_ms"])
          - delete_key(span.attributes, "moim.step.file") where span.attributes["moim.step.file"] != nil and not IsMatch(span.attributes["moim.step.file"], "^([\\p{L}\\p{M}\\p{N} _.,:/@#?=&+*()\\[\\]-]{1,128})$$")
          - delete_key(span.attributes, "gen_ai.tool.name") where span.attributes["gen_ai.tool.name"] != nil and not IsMatch(span.attributes["gen_ai.tool.name"], "^([\\p{L}\\p{M}\\p{N} _.,:/@#?=&+*()\\[\\]-]{1,128})$$")
          - delete_key(span.attributes, "exception.type") where span.attributes["exception.type"] != nil and not IsMatch(span.attributes["exception.type"], "^([A-Za-z_][A-Za-z0-9_]{0,63})$$")
          - delete_key(span.attributes, "mcp.method.name") where span.attributes["mcp.method.name"] != nil and not IsMatch(span.attributes["mcp.method.name"], "^(initialize|server/discover|ping|tools/list|tools/call|_OTHER)$$")
          - delete_key(span.attributes, "http.request.method") where span.attributes["http.request.method"] != nil and not IsMatch(span.attributes["http.request.method"], "^(GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS|HTTP)$$")
          - delete_key(span.attributes, "http.response.status_code") where span.attributes["http.response.status_code"] != nil and not IsInt(span.attributes["http.response.status_code"])
          - delete_key(span.attributes, "moim.push.delivery_id") where span.attributes["moim.push.delivery_id"] != nil and not IsMatch(span.attributes["moim.push.delivery_id"], "^([0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\\.[0-9]{1,10})$$")
          - delete_key(span.attributes, "moim.push.attempt") where span.attributes["moim.push.attempt"] != nil and not IsInt(span.attributes["moim.push.attempt"])
          - delete_key(span.attributes, "moim.push.outcome") where span.attributes["moim.push.outcome"] != nil and not IsMatch(span.attributes["moim.push.outcome"], "^(delivered|failed)$$")
          - delete_key(span.attributes, "moim.egress.reason") where span.attributes["moim.egress.reason"] != nil and not IsMatch(span.attributes["moim.egress.reason"], "^(no_rule|private_address|other_host|too_many|unreachable)$$")
          - delete_key(span.attributes, "moim.artifact.outcome") where span.attributes["moim.artifact.outcome"] != nil and not IsMatch(span.attributes["moim.artifact.outcome"], "^(complete|cut_off)$$")
          - delete_key(span.attributes, "moim.sandbox.restart_reason") where span.attributes["moim.sandbox.restart_reason"] != nil and not IsMatch(span.attributes["moim.sandbox.restart_reason"], "^(lost|failed_start|step_process)$$")
          - delete_key(span.attributes, "moim.service") where span.attributes["moim.service"] != nil and not IsMatch(span.attributes["moim.service"], "^(gateway|admin-api|task-worker)$$")
          - delete_key(span.attributes, "moim.store") where span.attributes["moim.store"] != nil and not IsMatch(span.attributes["moim.store"], "^(postgresql|redis|s3)$$")
          - delete_key(span.attributes, "moim.direction") where span.attributes["moim.direction"] != nil and not IsMatch(span.attributes["moim.direction"], "^(written|read)$$")
          - delete_key(span.attributes, "moim.declaration.outcome") where span.attributes["moim.declaration.outcome"] != nil and not IsMatch(span.attributes["moim.declaration.outcome"], "^(applied|corrected|pruned|failed|unreadable)$$")
          - delete_key(span.attributes, "moim.drop_reason") where span.attributes["moim.drop_reason"] != nil and not IsMatch(span.attributes["moim.drop_reason"], "^(queue_full|export_failed|turn_limit|invalid)$$")
          - delete_key(span.attributes, "moim.audit.rule") where span.attributes["moim.audit.rule"] != nil and not IsMatch(span.attributes["moim.audit.rule"], "^(unparsable_traceparent|orphan_span|wrong_parent|duplicate_span|clock_skew|state_without_task|missing_terminal_state|sensitive_attribute|contract_drift)$$")
          - delete_key(span.attributes, "moim.sampling.always_kept") where span.attributes["moim.sampling.always_kept"] != nil and not IsBool(span.attributes["moim.sampling.always_kept"])
      - context: spanevent
        conditions:
          - Len(spanevent.attributes) > 0
        statements:
          - keep_keys(spanevent.attributes, ["a2a.method.name","a2a.protocol.version","a2a.task.id","a2a.task.state","a2a.message.id","a2a.message.reference_task_ids","gen_ai.conversation.id","gen_ai.operation.name","error.type","moim.binding","moim.dialect","moim.agent.id","moim.task.previous_state","moim.collected_at","moim.artifact.id","moim.tenant","moim.workflow","moim.parent_task.id","moim.call.depth","moim.call.repeat","moim.cut_off","moim.peer.internal","moim.peer","moim.parent.outside","moim.trace_context.fault","moim.policy.outcome","moim.policy.reason","moim.customer.id","moim.issuer","moim.turn.number","moim.turn.attempt","moim.turn.failed","moim.turn.duration_ms","moim.step.file","gen_ai.tool.name","exception.type","mcp.method.name","http.request.method","http.response.status_code","moim.push.delivery_id","moim.push.attempt","moim.push.outcome","moim.egress.reason","moim.artifact.outcome","moim.sandbox.restart_reason","moim.service","moim.store","moim.direction","moim.declaration.outcome","moim.drop_reason","moim.audit.rule","moim.sampling.always_kept"])
          - delete_key(spanevent.attributes, "a2a.method.name") where spanevent.attributes["a2a.method.name"] != nil and not IsMatch(spanevent.attributes["a2a.method.name"], "^(SendMessage|SendStreamingMessage|GetTask|ListTasks|CancelTask|SubscribeToTask|CreateTaskPushNotificationConfig|GetTaskPushNotificationConfig|ListTaskPushNotificationConfigs|DeleteTaskPushNotificationConfig|GetExtendedAgentCard|GetAgentCard|ListAgents|_OTHER)$$")
          - delete_key(spanevent.attributes, "a2a.protocol.version") where spanevent.attributes["a2a.protocol.version"] != nil and not IsMatch(spanevent.attributes["a2a.protocol.version"], "^(0\\.3|1\\.0)$$")
          - delete_key(spanevent.attributes, "a2a.task.id") where spanevent.attributes["a2a.task.id"] != nil and not IsMatch(spanevent.attributes["a2a.task.id"], "^([0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|h:[0-9a-f]{24})$$")
          - delete_key(spanevent.attributes, "a2a.task.state") where spanevent.attributes["a2a.task.state"] != nil and not IsMatch(spanevent.attributes["a2a.task.state"], "^(TASK_STATE_SUBMITTED|TASK_STATE_WORKING|TASK_STATE_INPUT_REQUIRED|TASK_STATE_AUTH_REQUIRED|TASK_STATE_COMPLETED|TASK_STATE_FAILED|TASK_STATE_REJECTED|TASK_STATE_CANCELED)$$")
          - delete_key(spanevent.attributes, "a2a.message.id") where spanevent.attributes["a2a.message.id"] != nil and not IsMatch(spanevent.attributes["a2a.message.id"], "^(h:[0-9a-f]{24})$$")
          - delete_key(spanevent.attributes, "a2a.message.reference_task_ids") where spanevent.attributes["a2a.message.reference_task_ids"] != nil and not IsMatch(spanevent.attributes["a2a.message.reference_task_ids"], "^\\[(\"([0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|h:[0-9a-f]{24})\",?){0,32}\\]$$")
          - delete_key(spanevent.attributes, "gen_ai.conversation.id") where spanevent.attributes["gen_ai.conversation.id"] != nil and not IsMatch(spanevent.attributes["gen_ai.conversation.id"], "^(h:[0-9a-f]{24})$$")
          - delete_key(spanevent.attributes, "gen_ai.operation.name") where spanevent.attributes["gen_ai.operation.name"] != nil and not IsMatch(spanevent.attributes["gen_ai.operation.name"], "^(invoke_workflow|execute_tool)$$")
          - delete_key(spanevent.attributes, "error.type") where spanevent.attributes["error.type"] != nil and not IsMatch(spanevent.attributes["error.type"], "^(PARSE|INVALID_REQUEST|TOO_LARGE|METHOD_NOT_FOUND|INVALID_PARAMS|INTERNAL|UNAVAILABLE|TASK_NOT_FOUND|TASK_NOT_CANCELABLE|PUSH_NOTIFICATION_NOT_SUPPORTED|UNSUPPORTED_OPERATION|CONTENT_TYPE_NOT_SUPPORTED|NO_EXTENDED_CARD|EXTENSION_SUPPORT_REQUIRED|VERSION_NOT_SUPPORTED|AGENT_NOT_FOUND|UNAUTHENTICATED|FORBIDDEN|RATE_LIMITED|BACKLOG_FULL|QUOTA_EXCEEDED|CALL_TOO_DEEP|STEP_FAILED|INVALID_OUTPUT|TIMEOUT|QUEUE_TIMEOUT|RESTORED|SANDBOX_LOST|SANDBOX_UNHEALTHY|REMOTE_FAILED|MEMORY_CONFLICT|EXCEPTION|UNREACHABLE|_OTHER|[1-5][0-9][0-9])$$")
          - delete_key(spanevent.attributes, "moim.binding") where spanevent.attributes["moim.binding"] != nil and not IsMatch(spanevent.attributes["moim.binding"], "^(JSONRPC|HTTP\\+JSON|GRPC|MCP|TEST)$$")
          - delete_key(spanevent.attributes, "moim.dialect") where spanevent.attributes["moim.dialect"] != nil and not IsMatch(spanevent.attributes["moim.dialect"], "^(genos|0\\.3|1\\.0|mcp)$$")
          - delete_key(spanevent.attributes, "moim.agent.id") where spanevent.attributes["moim.agent.id"] != nil and not IsMatch(spanevent.attributes["moim.agent.id"], "^(h:[0-9a-f]{24})$$")
          - delete_key(spanevent.attributes, "moim.task.previous_state") where spanevent.attributes["moim.task.previous_state"] != nil and not IsMatch(spanevent.attributes["moim.task.previous_state"], "^(TASK_STATE_SUBMITTED|TASK_STATE_WORKING|TASK_STATE_INPUT_REQUIRED|TASK_STATE_AUTH_REQUIRED|TASK_STATE_COMPLETED|TASK_STATE_FAILED|TASK_STATE_REJECTED|TASK_STATE_CANCELED)$$")
          - delete_key(spanevent.attributes, "moim.collected_at") where spanevent.attributes["moim.collected_at"] != nil and not IsInt(spanevent.attributes["moim.collected_at"])
          - delete_key(spanevent.attributes, "moim.artifact.id") where spanevent.attributes["moim.artifact.id"] != nil and not IsMatch(spanevent.attributes["moim.artifact.id"], "^(h:[0-9a-f]{24})$$")
          - delete_key(spanevent.attributes, "moim.tenant") where spanevent.attributes["moim.tenant"] != nil and not IsMatch(spanevent.attributes["moim.tenant"], "^([\\p{L}\\p{N}._-]{1,63})$$")
          - delete_key(spanevent.attributes, "moim.workflow") where spanevent.attributes["moim.workflow"] != nil and not IsMatch(spanevent.attributes["moim.workflow"], "^([\\p{L}\\p{N}._-]{1,63}\\/[\\p{L}\\p{N}._-]{1,63}(@[0-9]{1,9}|@test)?|_OTHER)$$")
          - delete_key(spanevent.attributes, "moim.parent_task.id") where spanevent.attributes["moim.parent_task.id"] != nil and not IsMatch(spanevent.attributes["moim.parent_task.id"], "^([0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})$$")
          - delete_key(spanevent.attributes, "moim.call.depth") where spanevent.attributes["moim.call.depth"] != nil and not IsInt(spanevent.attributes["moim.call.depth"])
          - delete_key(spanevent.attributes, "moim.call.repeat") where spanevent.attributes["moim.call.repeat"] != nil and not IsBool(spanevent.attributes["moim.call.repeat"])
          - delete_key(spanevent.attributes, "moim.cut_off") where spanevent.attributes["moim.cut_off"] != nil and not IsBool(spanevent.attributes["moim.cut_off"])
          - delete_key(spanevent.attributes, "moim.peer.internal") where spanevent.attributes["moim.peer.internal"] != nil and not IsBool(spanevent.attributes["moim.peer.internal"])
          - delete_key(spanevent.attributes, "moim.peer") where spanevent.attributes["moim.peer"] != nil and not IsMatch(spanevent.attributes["moim.peer"], "^([\\p{L}\\p{M}\\p{N} _.,:/@#?=&+*()\\[\\]-]{1,128})$$")
          - delete_key(spanevent.attributes, "moim.parent.outside") where spanevent.attributes["moim.parent.outside"] != nil and not IsBool(spanevent.attributes["moim.parent.outside"])
          - delete_key(spanevent.attributes, "moim.trace_context.fault") where spanevent.attributes["moim.trace_context.fault"] != nil and not IsMatch(spanevent.attributes["moim.trace_context.fault"], "^(malformed|oversized|all_zero|tracestate)$$")
          - delete_key(spanevent.attributes, "moim.policy.outcome") where spanevent.attributes["moim.policy.outcome"] != nil and not IsMatch(spanevent.attributes["moim.policy.outcome"], "^(allowed|denied)$$")
          - delete_key(spanevent.attributes, "moim.policy.reason") where spanevent.attributes["moim.policy.reason"] != nil and not IsMatch(spanevent.attributes["moim.policy.reason"], "^(key_missing|key_unknown|key_expired|key_address|key_rate|token_invalid|token_expired|token_issuer|token_audience|token_key|customer_missing|customer_lapsed|customer_rate|origin|open_calls|held_content|backlog|storage_quota|call_depth|size|outbound_address|parent_erased|parent_ended|restored|key|member|token)$$")
          - delete_key(spanevent.attributes, "moim.customer.id") where spanevent.attributes["moim.customer.id"] != nil and not IsMatch(spanevent.attributes["moim.customer.id"], "^(h:[0-9a-f]{24})$$")
          - delete_key(spanevent.attributes, "moim.issuer") where spanevent.attributes["moim.issuer"] != nil and not IsMatch(spanevent.attributes["moim.issuer"], "^([\\p{L}\\p{N}._-]{1,63})$$")
          - delete_key(spanevent.attributes, "moim.turn.number") where spanevent.attributes["moim.turn.number"] != nil and not IsInt(spanevent.attributes["moim.turn.number"])
          - delete_key(spanevent.attributes, "moim.turn.attempt") where spanevent.attributes["moim.turn.attempt"] != nil and not IsInt(spanevent.attributes["moim.turn.attempt"])
          - delete_key(spanevent.attributes, "moim.turn.failed") where spanevent.attributes["moim.turn.failed"] != nil and not IsBool(spanevent.attributes["moim.turn.failed"])
          - delete_key(spanevent.attributes, "moim.turn.duration_ms") where spanevent.attributes["moim.turn.duration_ms"] != nil and not IsInt(spanevent.attributes["moim.turn.duration_ms"])
          - delete_key(spanevent.attributes, "moim.step.file") where spanevent.attributes["moim.step.file"] != nil and not IsMatch(spanevent.attributes["moim.step.file"], "^([\\p{L}\\p{M}\\p{N} _.,:/@#?=&+*()\\[\\]-]{1,128})$$")
          - delete_key(spanevent.attributes, "gen_ai.tool.name") where spanevent.attributes["gen_ai.tool.name"] != nil and not IsMatch(spanevent.attributes["gen_ai.tool.name"], "^([\\p{L}\\p{M}\\p{N} _.,:/@#?=&+*()\\[\\]-]{1,128})$$")
          - delete_key(spanevent.attributes, "exception.type") where spanevent.attributes["exception.type"] != nil and not IsMatch(spanevent.attributes["exception.type"], "^([A-Za-z_][A-Za-z0-9_]{0,63})$$")
          - delete_key(spanevent.attributes, "mcp.method.name") where spanevent.attributes["mcp.method.name"] != nil and not IsMatch(spanevent.attributes["mcp.method.name"], "^(initialize|server/discover|ping|tools/list|tools/call|_OTHER)$$")
          - delete_key(spanevent.attributes, "http.request.method") where spanevent.attributes["http.request.method"] != nil and not IsMatch(spanevent.attributes["http.request.method"], "^(GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS|HTTP)$$")
          - delete_key(spanevent.attributes, "http.response.status_code") where spanevent.attributes["http.response.status_code"] != nil and not IsInt(spanevent.attributes["http.response.status_code"])
          - delete_key(spanevent.attributes, "moim.push.delivery_id") where spanevent.attributes["moim.push.delivery_id"] != nil and not IsMatch(spanevent.attributes["moim.push.delivery_id"], "^([0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\\.[0-9]{1,10})$$")
          - delete_key(spanevent.attributes, "moim.push.attempt") where spanevent.attributes["moim.push.attempt"] != nil and not IsInt(spanevent.attributes["moim.push.attempt"])
          - delete_key(spanevent.attributes, "moim.push.outcome") where spanevent.attributes["moim.push.outcome"] != nil and not IsMatch(spanevent.attributes["moim.push.outcome"], "^(delivered|failed)$$")
          - delete_key(spanevent.attributes, "moim.egress.reason") where spanevent.attributes["moim.egress.reason"] != nil and not IsMatch(spanevent.attributes["moim.egress.reason"], "^(no_rule|private_address|other_host|too_many|unreachable)$$")
          - delete_key(spanevent.attributes, "moim.artifact.outcome") where spanevent.attributes["moim.artifact.outcome"] != nil and not IsMatch(spanevent.attributes["moim.artifact.outcome"], "^(complete|cut_off)$$")
          - delete_key(spanevent.attributes, "moim.sandbox.restart_reason") where spanevent.attributes["moim.sandbox.restart_reason"] != nil and not IsMatch(spanevent.attributes["moim.sandbox.restart_reason"], "^(lost|failed_start|step_process)$$")
          - delete_key(spanevent.attributes, "moim.service") where spanevent.attributes["moim.service"] != nil and not IsMatch(spanevent.attributes["moim.service"], "^(gateway|admin-api|task-worker)$$")
          - delete_key(spanevent.attributes, "moim.store") where spanevent.attributes["moim.store"] != nil and not IsMatch(spanevent.attributes["moim.store"], "^(postgresql|redis|s3)$$")
          - delete_key(spanevent.attributes, "moim.direction") where spanevent.attributes["moim.direction"] != nil and not IsMatch(spanevent.attributes["moim.direction"], "^(written|read)$$")
          - delete_key(spanevent.attributes, "moim.declaration.outcome") where spanevent.attributes["moim.declaration.outcome"] != nil and not IsMatch(spanevent.attributes["moim.declaration.outcome"], "^(applied|corrected|pruned|failed|unreadable)$$")
          - delete_key(spanevent.attributes, "moim.drop_reason") where spanevent.attributes["moim.drop_reason"] != nil and not IsMatch(spanevent.attributes["moim.drop_reason"], "^(queue_full|export_failed|turn_limit|invalid)$$")
          - delete_key(spanevent.attributes, "moim.audit.rule") where spanevent.attributes["moim.audit.rule"] != nil and not IsMatch(spanevent.attributes["moim.audit.rule"], "^(unparsable_traceparent|orphan_span|wrong_parent|duplicate_span|clock_skew|state_without_task|missing_terminal_state|sensitive_attribute|contract_drift)$$")
          - delete_key(spanevent.attributes, "moim.sampling.always_kept") where spanevent.attributes["moim.sampling.always_kept"] != nil and not IsBool(spanevent.attributes["moim.sampling.always_kept"])
    metric_statements:
      - context: resource
        statements:
          - keep_keys(resource.attributes, ["service.name","moim.telemetry.contract.version","service.namespace","service.version","service.instance.id","deployment.environment.name","k8s.cluster.name"])
      - context: scope
        statements:
          - keep_keys(scope.attributes, [])
          - set(scope.name, "_OTHER") where scope.name != "moim"
          - set(scope.version, "")
      - context: datapoint
        conditions:
          - Len(datapoint.attributes) > 0
        statements:
          - keep_keys(datapoint.attributes, ["moim.service","moim.store","a2a.method.name","mcp.method.name","a2a.protocol.version","moim.binding","moim.dialect","moim.workflow","error.type","moim.issuer","moim.peer","a2a.task.state","moim.artifact.outcome","moim.sandbox.restart_reason","moim.direction","moim.push.outcome","moim.egress.reason","moim.policy.reason","moim.declaration.outcome","moim.trace_context.fault","moim.drop_reason","moim.audit.rule"])
          - delete_key(datapoint.attributes, "moim.service") where datapoint.attributes["moim.service"] != nil and not IsMatch(datapoint.attributes["moim.service"], "^(gateway|admin-api|task-worker)$$")
          - delete_key(datapoint.attributes, "moim.store") where datapoint.attributes["moim.store"] != nil and not IsMatch(datapoint.attributes["moim.store"], "^(postgresql|redis|s3)$$")
          - delete_key(datapoint.attributes, "a2a.method.name") where datapoint.attributes["a2a.method.name"] != nil and not IsMatch(datapoint.attributes["a2a.method.name"], "^(SendMessage|SendStreamingMessage|GetTask|ListTasks|CancelTask|SubscribeToTask|CreateTaskPushNotificationConfig|GetTaskPushNotificationConfig|ListTaskPushNotificationConfigs|DeleteTaskPushNotificationConfig|GetExtendedAgentCard|GetAgentCard|ListAgents|_OTHER)$$")
          - delete_key(datapoint.attributes, "mcp.method.name") where datapoint.attributes["mcp.method.name"] != nil and not IsMatch(datapoint.attributes["mcp.method.name"], "^(initialize|server/discover|ping|tools/list|tools/call|_OTHER)$$")
          - delete_key(datapoint.attributes, "a2a.protocol.version") where datapoint.attributes["a2a.protocol.version"] != nil and not IsMatch(datapoint.attributes["a2a.protocol.version"], "^(0\\.3|1\\.0)$$")
          - delete_key(datapoint.attributes, "moim.binding") where datapoint.attributes["moim.binding"] != nil and not IsMatch(datapoint.attributes["moim.binding"], "^(JSONRPC|HTTP\\+JSON|GRPC|MCP|TEST)$$")
          - delete_key(datapoint.attributes, "moim.dialect") where datapoint.attributes["moim.dialect"] != nil and not IsMatch(datapoint.attributes["moim.dialect"], "^(genos|0\\.3|1\\.0|mcp)$$")
          - delete_key(datapoint.attributes, "moim.workflow") where datapoint.attributes["moim.workflow"] != nil and not IsMatch(datapoint.attributes["moim.workflow"], "^([\\p{L}\\p{N}._-]{1,63}\\/[\\p{L}\\p{N}._-]{1,63}(@[0-9]{1,9}|@test)?|_OTHER)$$")
          - delete_key(datapoint.attributes, "error.type") where datapoint.attributes["error.type"] != nil and not IsMatch(datapoint.attributes["error.type"], "^(PARSE|INVALID_REQUEST|TOO_LARGE|METHOD_NOT_FOUND|INVALID_PARAMS|INTERNAL|UNAVAILABLE|TASK_NOT_FOUND|TASK_NOT_CANCELABLE|PUSH_NOTIFICATION_NOT_SUPPORTED|UNSUPPORTED_OPERATION|CONTENT_TYPE_NOT_SUPPORTED|NO_EXTENDED_CARD|EXTENSION_SUPPORT_REQUIRED|VERSION_NOT_SUPPORTED|AGENT_NOT_FOUND|UNAUTHENTICATED|FORBIDDEN|RATE_LIMITED|BACKLOG_FULL|QUOTA_EXCEEDED|CALL_TOO_DEEP|STEP_FAILED|INVALID_OUTPUT|TIMEOUT|QUEUE_TIMEOUT|RESTORED|SANDBOX_LOST|SANDBOX_UNHEALTHY|REMOTE_FAILED|MEMORY_CONFLICT|EXCEPTION|UNREACHABLE|_OTHER|[1-5][0-9][0-9])$$")
          - delete_key(datapoint.attributes, "moim.issuer") where datapoint.attributes["moim.issuer"] != nil and not IsMatch(datapoint.attributes["moim.issuer"], "^([\\p{L}\\p{N}._-]{1,63})$$")
          - delete_key(datapoint.attributes, "moim.peer") where datapoint.attributes["moim.peer"] != nil and not IsMatch(datapoint.attributes["moim.peer"], "^([\\p{L}\\p{M}\\p{N} _.,:/@#?=&+*()\\[\\]-]{1,128})$$")
          - delete_key(datapoint.attributes, "a2a.task.state") where datapoint.attributes["a2a.task.state"] != nil and not IsMatch(datapoint.attributes["a2a.task.state"], "^(TASK_STATE_SUBMITTED|TASK_STATE_WORKING|TASK_STATE_INPUT_REQUIRED|TASK_STATE_AUTH_REQUIRED|TASK_STATE_COMPLETED|TASK_STATE_FAILED|TASK_STATE_REJECTED|TASK_STATE_CANCELED)$$")
          - delete_key(datapoint.attributes, "moim.artifact.outcome") where datapoint.attributes["moim.artifact.outcome"] != nil and not IsMatch(datapoint.attributes["moim.artifact.outcome"], "^(complete|cut_off)$$")
          - delete_key(datapoint.attributes, "moim.sandbox.restart_reason") where datapoint.attributes["moim.sandbox.restart_reason"] != nil and not IsMatch(datapoint.attributes["moim.sandbox.restart_reason"], "^(lost|failed_start|step_process)$$")
          - delete_key(datapoint.attributes, "moim.direction") where datapoint.attributes["moim.direction"] != nil and not IsMatch(datapoint.attributes["moim.direction"], "^(written|read)$$")
          - delete_key(datapoint.attributes, "moim.push.outcome") where datapoint.attributes["moim.push.outcome"] != nil and not IsMatch(datapoint.attributes["moim.push.outcome"], "^(delivered|failed)$$")
          - delete_key(datapoint.attributes, "moim.egress.reason") where datapoint.attributes["moim.egress.reason"] != nil and not IsMatch(datapoint.attributes["moim.egress.reason"], "^(no_rule|private_address|other_host|too_many|unreachable)$$")
          - delete_key(datapoint.attributes, "moim.policy.reason") where datapoint.attributes["moim.policy.reason"] != nil and not IsMatch(datapoint.attributes["moim.policy.reason"], "^(key_missing|key_unknown|key_expired|key_address|key_rate|token_invalid|token_expired|token_issuer|token_audience|token_key|customer_missing|customer_lapsed|customer_rate|origin|open_calls|held_content|backlog|storage_quota|call_depth|size|outbound_address|parent_erased|parent_ended|restored|key|member|token)$$")
          - delete_key(datapoint.attributes, "moim.declaration.outcome") where datapoint.attributes["moim.declaration.outcome"] != nil and not IsMatch(datapoint.attributes["moim.declaration.outcome"], "^(applied|corrected|pruned|failed|unreadable)$$")
          - delete_key(datapoint.attributes, "moim.trace_context.fault") where datapoint.attributes["moim.trace_context.fault"] != nil and not IsMatch(datapoint.attributes["moim.trace_context.fault"], "^(malformed|oversized|all_zero|tracestate)$$")
          - delete_key(datapoint.attributes, "moim.drop_reason") where datapoint.attributes["moim.drop_reason"] != nil and not IsMatch(datapoint.attributes["moim.drop_reason"], "^(queue_full|export_failed|turn_limit|invalid)$$")
          - delete_key(datapoint.attributes, "moim.audit.rule") where datapoint.attributes["moim.audit.rule"] != nil and not IsMatch(datapoint.attributes["moim.audit.rule"], "^(unparsable_traceparent|orphan_span|wrong_parent|duplicate_span|clock_skew|state_without_task|missing_terminal_state|sensitive_attribute|contract_drift)$$")
  transform/public:
    error_mode: propagate
    trace_statements:
      - statements:
          - keep_keys(resource.attributes, ["service.name","moim.telemetry.contract.version"])
      - statements:
          - keep_keys(span.attributes, ["a2a.method.name","a2a.protocol.version","a2a.task.id","a2a.task.state","a2a.message.id","a2a.message.reference_task_ids","gen_ai.conversation.id","gen_ai.operation.name","error.type","moim.binding","moim.dialect","moim.agent.id","moim.task.previous_state","moim.collected_at","moim.artifact.id"])
      - statements:
          - keep_keys(spanevent.attributes, ["a2a.method.name","a2a.protocol.version","a2a.task.id","a2a.task.state","a2a.message.id","a2a.message.reference_task_ids","gen_ai.conversation.id","gen_ai.operation.name","error.type","moim.binding","moim.dialect","moim.agent.id","moim.task.previous_state","moim.collected_at","moim.artifact.id"])
