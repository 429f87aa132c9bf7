/** Every metric. None depends on sampling, except those of the span index, and no id is a label. */
import { type AttributeKey, CONTEXT_FAULTS, DECLARATION_OUTCOMES, DROP_REASONS } from './attributes';
import { RULE_NAMES } from './rules';

export interface Metric {
  name: string;
  about: string;
  type: 'counter' | 'histogram' | 'gauge';
  unit: 's' | 'By' | `{${string}}`;
  labels: readonly AttributeKey[];
  /** The values of its one label, each of which is reported from the start, as 0. */
  always?: readonly string[];
}

export const BUCKET_SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300, 3600];

/** For a histogram of tokens, as OpenTelemetry's conventions advise: from 1 to 4 to the 13th. */
export const BUCKET_TOKENS = Array.from({ length: 14 }, (_, power) => 4 ** power);

/** In one process. A metric that has this many counts further workflows, peers and models as `_OTHER`. */
export const MOST_SERIES = 2000;

export const METRICS = {
  ready: {
    name: 'moim.service.ready',
    about: '1 while the process takes work. 0 while it starts or drains, or PostgreSQL does not answer it',
    type: 'gauge',
    unit: '{process}',
    labels: ['service'],
  },
  reachable: {
    name: 'moim.store.reachable',
    about: '1 if the store answers the process within a second, and else 0',
    type: 'gauge',
    unit: '{store}',
    labels: ['service', 'store'],
  },
  requests: {
    name: 'a2a.server.operation.duration',
    about: 'Requests to the gateway. One without a valid key names no workflow',
    type: 'histogram',
    unit: 's',
    labels: ['method', 'mcpMethod', 'protocolVersion', 'binding', 'dialect', 'workflow', 'errorType'],
  },
  keyReads: {
    name: 'moim.issuer.key_reads',
    about: "Each time that a service has asked an issuer of customers' tokens for its keys",
    type: 'counter',
    unit: '{read}',
    labels: ['issuer', 'errorType'],
  },
  tokens: {
    name: 'moim.token.requests',
    about: 'Tokens that Moim has signed for steps and for external agents, or has refused',
    type: 'counter',
    unit: '{token}',
    labels: ['workflow', 'errorType'],
  },
  calls: {
    name: 'a2a.client.operation.duration',
    about: "Calls from a workflow's steps to other agents, and from Moim to external ones",
    type: 'histogram',
    unit: 's',
    labels: ['method', 'mcpMethod', 'workflow', 'peer', 'errorType'],
  },
  modelCalls: {
    name: 'gen_ai.client.operation.duration',
    about: "Requests from a workflow's steps to models, until the end of the answer",
    type: 'histogram',
    unit: 's',
    labels: ['operation', 'provider', 'model', 'workflow', 'errorType'],
  },
  firstTokens: {
    name: 'gen_ai.client.operation.time_to_first_chunk',
    about: 'From a request to a model until the first chunk of its stream that holds a token',
    type: 'histogram',
    unit: 's',
    labels: ['operation', 'provider', 'model', 'workflow'],
  },
  callTokens: {
    name: 'gen_ai.client.token.usage',
    about: 'The tokens of each request to a model, as the sandbox reports them',
    type: 'histogram',
    unit: '{token}',
    labels: ['operation', 'provider', 'model', 'workflow', 'tokenType'],
  },
  tasks: {
    name: 'a2a.server.task.duration',
    about: "From a task's first message to its terminal state",
    type: 'histogram',
    unit: 's',
    labels: ['workflow', 'taskState'],
  },
  states: {
    name: 'moim.task.state.duration',
    about: 'The time that tasks have spent in a state, counted when they leave it',
    type: 'histogram',
    unit: 's',
    labels: ['workflow', 'taskState'],
  },
  outcomes: {
    name: 'moim.task.outcomes',
    about: 'Each time that a task ends or asks for input',
    type: 'counter',
    unit: '{outcome}',
    labels: ['workflow', 'taskState', 'errorType'],
  },
  modelTokens: {
    name: 'moim.model.tokens',
    about: 'The tokens that [are counted for tasks](cost.md), as their sandboxes report them',
    type: 'counter',
    unit: '{token}',
    labels: ['workflow', 'tokenKind'],
  },
  artifacts: {
    name: 'moim.artifacts',
    about: 'Artifacts, counted when the turn that wrote to them ends',
    type: 'counter',
    unit: '{artifact}',
    labels: ['workflow', 'artifactOutcome'],
  },
  queueWaits: {
    name: 'moim.queue.wait.duration',
    about: 'From when a turn was due until it was claimed or given up',
    type: 'histogram',
    unit: 's',
    labels: ['workflow'],
  },
  backlog: {
    name: 'moim.queue.backlog',
    about: 'Turns that wait. Every admin-api reports the same figure',
    type: 'gauge',
    unit: '{turn}',
    labels: ['workflow'],
  },
  doubts: {
    name: 'moim.doubts',
    about: 'Effects and undos that wait for a person. Every admin-api reports the same figure',
    type: 'gauge',
    unit: '{doubt}',
    labels: ['workflow'],
  },
  approvals: {
    name: 'moim.approvals',
    about: 'Requests for approval that are open. Every admin-api reports the same figure',
    type: 'gauge',
    unit: '{request}',
    labels: ['workflow'],
  },
  unannouncedApprovals: {
    name: 'moim.approvals.unannounced',
    about:
      "Open requests whose announcement the tenant's webhook has failed to take. Every admin-api reports the same figure",
    type: 'gauge',
    unit: '{request}',
    labels: ['workflow'],
  },
  closed: {
    name: 'moim.restore.closed',
    about: '1 while callers are refused after a restore. Every admin-api reports the same figure',
    type: 'gauge',
    unit: '{installation}',
    labels: [],
  },
  heldTasks: {
    name: 'moim.restore.held',
    about: 'Tasks from before a restore that wait for an operator. Every admin-api reports the same figure',
    type: 'gauge',
    unit: '{task}',
    labels: [],
  },
  oldestWait: {
    name: 'moim.queue.oldest_wait',
    about: 'How long the oldest waiting turn has waited. Every admin-api reports the same figure',
    type: 'gauge',
    unit: 's',
    labels: ['workflow'],
  },
  skippedTicks: {
    name: 'moim.schedule.skipped_ticks',
    about:
      "Ticks that made no task, because the schedule's last task was still running or the message was refused",
    type: 'counter',
    unit: '{tick}',
    labels: ['workflow'],
  },
  sandboxStarts: {
    name: 'moim.sandbox.starts',
    about: 'Sandboxes that were told to import their steps',
    type: 'counter',
    unit: '{sandbox}',
    labels: ['workflow'],
  },
  sandboxRestarts: {
    name: 'moim.sandbox.restarts',
    about:
      "Sandboxes of a serving revision, or their steps' processes, that were replaced because of a fault",
    type: 'counter',
    unit: '{sandbox}',
    labels: ['workflow', 'restartReason'],
  },
  sandboxesFoundOpen: {
    name: 'moim.sandbox.found_open',
    about:
      'Sandboxes that had to wait for their code or secrets, because their network policy was not in force',
    type: 'counter',
    unit: '{sandbox}',
    labels: ['workflow'],
  },
  environmentBuilds: {
    name: 'moim.environment.builds',
    about: 'Sandboxes that were told to build an environment, because none was stored for them',
    type: 'counter',
    unit: '{build}',
    labels: ['workflow'],
  },
  blobBytes: {
    name: 'moim.blob.transferred',
    about: 'What has been written to the blob store and read from it',
    type: 'counter',
    unit: 'By',
    labels: ['store', 'direction'],
  },
  pushAttempts: {
    name: 'moim.push.attempts',
    about: 'Attempts to reach a webhook',
    type: 'counter',
    unit: '{attempt}',
    labels: ['workflow', 'pushOutcome'],
  },
  pushLag: {
    name: 'moim.push.lag',
    about: "From an event's commit until its webhook took it",
    type: 'histogram',
    unit: 's',
    labels: ['workflow'],
  },
  egressRefusals: {
    name: 'moim.egress.refusals',
    about: 'Connections from sandboxes that the egress proxy has refused, or could not make',
    type: 'counter',
    unit: '{connection}',
    labels: ['workflow', 'egressReason'],
  },
  refusals: {
    name: 'moim.policy.refusals',
    about: 'Calls that a key check, a limit or a quota has turned away',
    type: 'counter',
    unit: '{call}',
    labels: ['workflow', 'policyReason'],
  },
  declarations: {
    name: 'moim.declarations',
    about: 'Changes that declarations have made, and each time that one could not be applied',
    type: 'counter',
    unit: '{declaration}',
    labels: ['declarationOutcome'],
    always: DECLARATION_OUTCOMES,
  },
  badContexts: {
    name: 'moim.trace_context.faults',
    about: 'Requests with a bad `traceparent` or `tracestate`',
    type: 'counter',
    unit: '{request}',
    labels: ['contextFault'],
    always: CONTEXT_FAULTS,
  },
  droppedSpans: {
    name: 'moim.spans.dropped',
    about: 'Sampled spans that were given up',
    type: 'counter',
    unit: '{span}',
    labels: ['dropReason'],
    always: DROP_REASONS,
  },
  gaps: {
    name: 'moim.trace.gaps',
    about: 'Messages to an agent elsewhere that reported no span, among those in the span index',
    type: 'counter',
    unit: '{call}',
    labels: ['workflow'],
  },
  findings: {
    name: 'moim.audit.findings',
    about: 'What the scheduled quality audit has found in the span index',
    type: 'counter',
    unit: '{span}',
    labels: ['rule'],
    always: RULE_NAMES,
  },
} as const satisfies Record<string, Metric>;

export type MetricKey = keyof typeof METRICS;

/** The metrics of one type. */
export type MetricOf<Type> = {
  [Key in MetricKey]: (typeof METRICS)[Key]['type'] extends Type ? Key : never;
}[MetricKey];

const UNIT_SUFFIXES: Partial<Record<Metric['unit'], string>> = { s: '_seconds', By: '_bytes' };

/** As Prometheus also names it when it comes over OTLP. */
export const prometheusNameOf = ({ name, unit, type }: Metric): string =>
  `${name.replaceAll('.', '_')}${UNIT_SUFFIXES[unit] ?? ''}${type === 'counter' ? '_total' : ''}`;
