/** Every attribute that Moim's telemetry may carry. None holds content, or in the clear an id that a client chose. */
import {
  constantCase,
  ERROR_REASONS,
  FAILURE_CAUSES,
  POLICIES,
  TASK_STATES,
  V1_METHODS,
  v1State,
} from '@moim/protocol';
import { RULE_NAMES } from './rules';

export const CONTRACT_VERSION = '1';

/** Stands for a value that is not known, or may not be shown. */
export const OTHER = '_OTHER';

/** A pattern must also be valid in the collector, whose engine is RE2. */
export type Form = RegExp | readonly string[] | 'integer' | 'boolean';

export interface Attribute {
  name: string;
  about: string;
  form: Form;
  list?: true;
  /** A span is given the id itself, and records its pseudonym. */
  hashed?: true;
  /** It is in the `public` profile too. */
  public?: true;
}

export const A2A_METHODS = [...V1_METHODS, 'GetAgentCard', 'ListAgents', OTHER] as const;
export const MCP_METHODS = ['initialize', 'server/discover', 'ping', 'tools/list', 'tools/call'] as const;
export const HTTP_METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS', 'HTTP'] as const;
export const MODEL_OPERATIONS = ['chat', 'text_completion', 'embeddings'] as const;
export const MODEL_APIS = ['openai', 'anthropic'] as const;
export const CONTEXT_FAULTS = ['malformed', 'oversized', 'all_zero', 'tracestate'] as const;
export const DECLARATION_OUTCOMES = ['applied', 'corrected', 'pruned', 'failed', 'unreadable'] as const;
export const EGRESS_REASONS = [
  'no_rule',
  'private_address',
  'other_host',
  'too_many',
  'unreachable',
] as const;
export const DROP_REASONS = ['queue_full', 'export_failed', 'turn_limit', 'invalid'] as const;

const UUID = '[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}';
const PSEUDONYM = 'h:[0-9a-f]{24}';
const NAME = '[\\p{L}\\p{N}._-]{1,63}';
export const MODEL_NAME = '[A-Za-z0-9_.:/@+-]{1,128}';
const whole = (...choices: string[]) => new RegExp(`^(${choices.join('|')})$`, 'u');

const STATES = TASK_STATES.map(v1State);
const IDENTIFIER = whole('[\\p{L}\\p{M}\\p{N} _.,:/@#?=&+*()\\[\\]-]{1,128}');
const ERROR_TYPES = [
  ...ERROR_REASONS,
  ...FAILURE_CAUSES.map(constantCase),
  'EXCEPTION',
  'UNREACHABLE',
  OTHER,
];

export const ATTRIBUTES = {
  method: { name: 'a2a.method.name', about: 'The operation, as in A2A 1.0', form: A2A_METHODS, public: true },
  protocolVersion: {
    name: 'a2a.protocol.version',
    about: 'The version that was agreed on. GenOS and MCP have none',
    form: ['0.3', '1.0'],
    public: true,
  },
  taskId: {
    name: 'a2a.task.id',
    about: "The task. A pseudonym if it is not the caller's own, or is an external agent's",
    form: whole(UUID, PSEUDONYM),
    public: true,
  },
  taskState: { name: 'a2a.task.state', about: "The task's state", form: STATES, public: true },
  messageId: {
    name: 'a2a.message.id',
    about: "The message's id",
    form: whole(PSEUDONYM),
    hashed: true,
    public: true,
  },
  referenceTaskIds: {
    name: 'a2a.message.reference_task_ids',
    about:
      "The tasks that the message refers to. A pseudonym unless it is the tenant's own or the caller has begun it",
    form: whole(UUID, PSEUDONYM),
    list: true,
    public: true,
  },
  conversationId: {
    name: 'gen_ai.conversation.id',
    about: 'The `contextId`',
    form: whole(PSEUDONYM),
    hashed: true,
    public: true,
  },
  operation: {
    name: 'gen_ai.operation.name',
    about: 'On a turn, a tool and a call to a model',
    form: ['invoke_workflow', 'execute_tool', ...MODEL_OPERATIONS],
    public: true,
  },
  errorType: {
    name: 'error.type',
    about: "An A2A error's reason, a task's cause of failure, or an HTTP status",
    form: whole(...ERROR_TYPES, '[1-5][0-9][0-9]'),
    public: true,
  },
  binding: {
    name: 'moim.binding',
    about: '`TEST` is a test run',
    form: ['JSONRPC', 'HTTP+JSON', 'GRPC', 'MCP', 'TEST'],
    public: true,
  },
  dialect: { name: 'moim.dialect', about: 'The dialect', form: ['genos', '0.3', '1.0', 'mcp'], public: true },
  agentId: {
    name: 'moim.agent.id',
    about: 'The workflow whose span it is',
    form: whole(PSEUDONYM),
    public: true,
  },
  previousState: {
    name: 'moim.task.previous_state',
    about: 'The state that the task has left',
    form: STATES,
    public: true,
  },
  collectedAt: {
    name: 'moim.collected_at',
    about:
      "When a service learnt of the change, in milliseconds since 1970. The event's own time is the database's",
    form: 'integer',
    public: true,
  },
  artifactId: {
    name: 'moim.artifact.id',
    about: 'An artifact of one task',
    form: whole(PSEUDONYM),
    hashed: true,
    public: true,
  },

  tenant: { name: 'moim.tenant', about: 'The tenant whose span it is', form: whole(NAME) },
  workflow: {
    name: 'moim.workflow',
    about: 'As `tenant/name`. A test run adds `@` and its revision, or in a metric `@test`',
    form: whole(`${NAME}/${NAME}(@[0-9]{1,9}|@test)?`, OTHER),
  },
  parentTaskId: {
    name: 'moim.parent_task.id',
    about: 'The task whose turn makes the call',
    form: whole(UUID),
  },
  depth: {
    name: 'moim.call.depth',
    about:
      'The number of agent-to-agent calls between the outside caller and this span. On a turn, a new message, and any call from a turn',
    form: 'integer',
  },
  repeat: { name: 'moim.call.repeat', about: 'The message had been received before', form: 'boolean' },
  cutOff: {
    name: 'moim.cut_off',
    about: 'It did not reach its end: its caller left, it was canceled, or its turn was over first',
    form: 'boolean',
  },
  internalPeer: { name: 'moim.peer.internal', about: "The call goes to Moim's own gateway", form: 'boolean' },
  peer: {
    name: 'moim.peer',
    about: "Who is called: a workflow, or a host that the workflow's own files name",
    form: IDENTIFIER,
  },
  outsideParent: {
    name: 'moim.parent.outside',
    about: "The parent span is an outside caller's, which Moim may never see",
    form: 'boolean',
  },
  contextFault: {
    name: 'moim.trace_context.fault',
    about: "What was wrong with the caller's `traceparent`, or that its `tracestate` was dropped",
    form: CONTEXT_FAULTS,
  },
  policyOutcome: { name: 'moim.policy.outcome', about: 'The decision', form: ['allowed', 'denied'] },
  policyReason: {
    name: 'moim.policy.reason',
    about: 'The rule that refused the call, or what let it in',
    form: [...POLICIES, 'key', 'member', 'token'],
  },
  customer: {
    name: 'moim.customer.id',
    about: 'The customer whom the request is for',
    form: whole(PSEUDONYM),
    hashed: true,
  },
  issuer: { name: 'moim.issuer', about: "The name of an issuer of customers' tokens", form: whole(NAME) },
  turn: { name: 'moim.turn.number', about: "Which of the task's turns, from 1", form: 'integer' },
  attempt: { name: 'moim.turn.attempt', about: 'Which attempt at the turn, from 1', form: 'integer' },
  turnFailed: { name: 'moim.turn.failed', about: 'On each span of a turn that has failed', form: 'boolean' },
  turnMs: {
    name: 'moim.turn.duration_ms',
    about: 'On each span of a turn that has taken a second or more, with its wait',
    form: 'integer',
  },
  step: { name: 'moim.step.file', about: "The step's file", form: IDENTIFIER },
  tool: {
    name: 'gen_ai.tool.name',
    about: "The tool, if the workflow's own files name it, and else `_OTHER`",
    form: IDENTIFIER,
  },
  ownName: {
    name: 'moim.span.name',
    about:
      "The name that a step has given its span, if the workflow's own files hold it. Otherwise the module that made it, or `_OTHER`",
    form: IDENTIFIER,
  },
  provider: {
    name: 'gen_ai.provider.name',
    about: 'Whose API is spoken. `moim.peer` says which host serves it',
    form: MODEL_APIS,
  },
  model: {
    name: 'gen_ai.request.model',
    about:
      "The model, if the workflow's files, its variables or its client library name it, and else `_OTHER`",
    form: whole(MODEL_NAME),
  },
  inputTokens: {
    name: 'gen_ai.usage.input_tokens',
    about: "All of the prompt's tokens, cached or not",
    form: 'integer',
  },
  cacheReadTokens: {
    name: 'gen_ai.usage.cache_read.input_tokens',
    about: "Those of them that were read from the provider's cache",
    form: 'integer',
  },
  cacheWriteTokens: {
    name: 'gen_ai.usage.cache_creation.input_tokens',
    about: "Those of them that were written to the provider's cache",
    form: 'integer',
  },
  outputTokens: {
    name: 'gen_ai.usage.output_tokens',
    about: "The answer's tokens, with those of its reasoning",
    form: 'integer',
  },
  tokensEstimated: {
    name: 'moim.model.tokens_estimated',
    about: 'The answer has not reported its tokens, so they are estimated from its size',
    form: 'boolean',
  },
  firstTokenMs: {
    name: 'moim.model.first_token_ms',
    about: 'From the request until the first token of a streamed answer',
    form: 'integer',
  },
  tokenType: {
    name: 'gen_ai.token.type',
    about: "A prompt's tokens, or an answer's",
    form: ['input', 'output'],
  },
  exceptionType: {
    name: 'exception.type',
    about: "A Python exception's class",
    form: whole('[A-Za-z_][A-Za-z0-9_]{0,63}'),
  },
  mcpMethod: { name: 'mcp.method.name', about: 'The MCP method', form: [...MCP_METHODS, OTHER] },
  httpMethod: { name: 'http.request.method', about: '`HTTP` for an unusual one', form: HTTP_METHODS },
  httpStatus: { name: 'http.response.status_code', about: 'The status, if an answer came', form: 'integer' },
  deliveryId: {
    name: 'moim.push.delivery_id',
    about: 'As in the header `Moim-Delivery-Id`',
    form: whole(`${UUID}\\.[0-9]{1,10}`),
  },
  deliveryAttempt: { name: 'moim.push.attempt', about: 'Which attempt at it, from 1', form: 'integer' },
  pushOutcome: { name: 'moim.push.outcome', about: 'How an attempt went', form: ['delivered', 'failed'] },
  egressReason: {
    name: 'moim.egress.reason',
    about: 'Why the egress proxy did not connect',
    form: EGRESS_REASONS,
  },
  tokenKind: {
    name: 'moim.token.kind',
    about: "Which of a model call's tokens. `input` is without those of the cache",
    form: ['input', 'cache_read', 'cache_write', 'output'],
  },
  artifactOutcome: {
    name: 'moim.artifact.outcome',
    about: 'Whether its last chunk had come when the turn ended',
    form: ['complete', 'cut_off'],
  },
  restartReason: {
    name: 'moim.sandbox.restart_reason',
    about: "A sandbox was lost or did not start, or the steps' process in it died or was stuck",
    form: ['lost', 'failed_start', 'step_process'],
  },
  service: {
    name: 'moim.service',
    about: 'The service that reports',
    form: ['gateway', 'admin-api', 'task-worker'],
  },
  store: {
    name: 'moim.store',
    about: 'A store that the services share',
    form: ['postgresql', 'redis', 's3'],
  },
  direction: {
    name: 'moim.direction',
    about: 'Whether bytes went into a store or out',
    form: ['written', 'read'],
  },
  declarationOutcome: {
    name: 'moim.declaration.outcome',
    about: 'What has become of a declaration. `unreadable` stands for a whole namespace',
    form: DECLARATION_OUTCOMES,
  },
  dropReason: { name: 'moim.drop_reason', about: 'Why spans were dropped', form: DROP_REASONS },
  rule: { name: 'moim.audit.rule', about: 'A rule of the quality audit', form: RULE_NAMES },
  alwaysKept: {
    name: 'moim.sampling.always_kept',
    about: 'The collector passes it on even if it has dropped the rest of the trace',
    form: 'boolean',
  },
} as const satisfies Record<string, Attribute>;

export type AttributeKey = keyof typeof ATTRIBUTES;

type ValueOf<A extends Attribute> = A['form'] extends 'integer'
  ? number
  : A['form'] extends 'boolean'
    ? boolean
    : A extends { list: true }
      ? string[]
      : string;

/** Attributes as the code gives them: by their keys above. */
export type Facts = { [Key in AttributeKey]?: ValueOf<(typeof ATTRIBUTES)[Key]> };

export const VERSION_ATTRIBUTE = 'moim.telemetry.contract.version';

/** What may be said of a service, and of that, what a partner is told. */
export const PUBLIC_RESOURCE = ['service.name', VERSION_ATTRIBUTE];
export const RESOURCE = [
  ...PUBLIC_RESOURCE,
  'service.namespace',
  'service.version',
  'service.instance.id',
  'deployment.environment.name',
  'k8s.cluster.name',
];

export const MOST_IN_A_LIST = 32;

function hasForm(form: Form, value: unknown): boolean {
  if (form === 'integer') return Number.isSafeInteger(value);
  if (form === 'boolean') return typeof value === 'boolean';
  return typeof value === 'string' && (form instanceof RegExp ? form.test(value) : form.includes(value));
}

export const fits = ({ form, list }: Attribute, value: unknown): boolean =>
  list
    ? Array.isArray(value) && value.length <= MOST_IN_A_LIST && value.every((each) => hasForm(form, each))
    : hasForm(form, value);

export const ATTRIBUTES_BY_NAME = new Map<string, Attribute>(
  Object.values(ATTRIBUTES).map((attribute) => [attribute.name, attribute]),
);
