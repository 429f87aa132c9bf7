/**
 * Words that most packs would hold, and that a pack therefore names by their place here. Stored packs depend on this
 * list, and so does the release before during an upgrade. Never change it. Any other word travels in its pack.
 */
export const COMMON_WORDS: readonly string[] = `
  INTERNAL SERVER CLIENT PRODUCER CONSUMER moim-gateway moim-task-worker moim-admin-api
  authorize queue_wait invoke_workflow run_step execute_tool step_span chat push GET POST
  SendMessage SendStreamingMessage GetTask JSONRPC HTTP+JSON GRPC genos 0.3 1.0 allowed key complete _OTHER
  TASK_STATE_SUBMITTED TASK_STATE_WORKING TASK_STATE_INPUT_REQUIRED TASK_STATE_COMPLETED TASK_STATE_FAILED
  moim.task.state_change moim.artifact moim.artifact.lineage
  a2a.method.name a2a.protocol.version a2a.task.id a2a.task.state a2a.message.id error.type
  gen_ai.conversation.id gen_ai.operation.name gen_ai.tool.name gen_ai.provider.name gen_ai.request.model
  gen_ai.usage.input_tokens gen_ai.usage.output_tokens http.request.method http.response.status_code
  moim.binding moim.dialect moim.agent.id moim.task.previous_state moim.collected_at moim.artifact.id
  moim.artifact.outcome moim.tenant moim.workflow moim.parent_task.id moim.call.depth moim.peer moim.peer.internal
  moim.parent.outside moim.policy.outcome moim.policy.reason moim.customer.id moim.turn.number moim.turn.attempt
  moim.turn.duration_ms moim.step.file moim.span.name
`
  .trim()
  .split(/\s+/);
