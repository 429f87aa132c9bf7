/** Every span and event that Moim records. */
import {
  A2A_METHODS,
  type AttributeKey,
  HTTP_METHODS,
  MCP_METHODS,
  MODEL_OPERATIONS,
  OTHER,
} from './attributes';

/** In the order of their numbers in OTLP, from 1. */
export const SPAN_KINDS = ['INTERNAL', 'SERVER', 'CLIENT', 'PRODUCER', 'CONSUMER'] as const;
export type SpanKind = (typeof SPAN_KINDS)[number];

export type Role =
  | 'request'
  | 'tick'
  | 'policy'
  | 'lookUp'
  | 'queue'
  | 'turn'
  | 'recovery'
  | 'step'
  | 'tool'
  | 'own'
  | 'model'
  | 'call'
  | 'http'
  | 'ending'
  | 'push';

interface SpanType {
  about: string;
  names: readonly [string, ...string[]];
  kind: SpanKind;
  /** What its parent may be, if it is not an outside caller's. `none` lets it begin a trace. */
  parents: (Role | 'none')[];
  /** Its parent may end much earlier or later, so that the index never holds both. */
  detached?: true;
  required: AttributeKey[];
}

const IN_A_TURN: Role[] = ['turn', 'step', 'tool', 'own'];

export const SPANS: Record<Role, SpanType> = {
  request: {
    about: 'A request to the gateway, refused or not, from its arrival to the end of its answer',
    names: [...A2A_METHODS, ...MCP_METHODS],
    kind: 'SERVER',
    parents: ['none', 'call', 'http', ...IN_A_TURN],
    required: ['binding', 'dialect'],
  },
  tick: {
    about: "A schedule's tick, which stands in for the request of its task",
    names: ['schedule_tick'],
    kind: 'INTERNAL',
    parents: ['none'],
    required: ['workflow'],
  },
  policy: {
    about: "The key check, and the decision of the gateway's policies",
    names: ['authorize'],
    kind: 'INTERNAL',
    parents: ['request'],
    required: ['policyOutcome', 'policyReason'],
  },
  lookUp: {
    about: "admin-api's look-up of a card or a key, if it fails or takes over 100 ms",
    names: ['look_up'],
    kind: 'CONSUMER',
    parents: ['request'],
    detached: true,
    required: [],
  },
  queue: {
    about: 'A turn waits for a worker and a free slot',
    names: ['queue_wait'],
    kind: 'INTERNAL',
    parents: ['request', 'tick'],
    required: ['taskId'],
  },
  turn: {
    about: 'One attempt at a turn, even if another worker takes it over',
    names: ['invoke_workflow'],
    kind: 'CONSUMER',
    parents: ['request', 'tick'],
    required: ['taskId', 'turn', 'workflow'],
  },
  recovery: {
    about: 'From when a worker was last heard of until another took its turn over',
    names: ['recover_turn'],
    kind: 'INTERNAL',
    parents: ['turn'],
    required: ['taskId'],
  },
  step: {
    about: 'One step of the workflow',
    names: ['run_step'],
    kind: 'INTERNAL',
    parents: ['turn'],
    required: ['taskId', 'workflow'],
  },
  tool: {
    about: "A `moim.tool` block, or a step's own span of a tool",
    names: ['execute_tool'],
    kind: 'INTERNAL',
    parents: IN_A_TURN,
    required: ['taskId', 'workflow', 'tool'],
  },
  own: {
    about: 'A span that a step, or a library in it, has made with OpenTelemetry',
    names: ['step_span'],
    kind: 'INTERNAL',
    parents: IN_A_TURN,
    required: ['taskId', 'workflow', 'ownName'],
  },
  model: {
    about:
      "A step's request to a model. The model follows the name, as in `chat gpt-5`, except in the span index and the `public` profile",
    names: MODEL_OPERATIONS,
    kind: 'CLIENT',
    parents: IN_A_TURN,
    required: ['taskId', 'workflow', 'operation', 'model'],
  },
  call: {
    about: "A step's call to an agent, or Moim's to an external one",
    names: [...A2A_METHODS, ...MCP_METHODS],
    kind: 'CLIENT',
    parents: ['none', ...IN_A_TURN],
    required: ['binding', 'dialect'],
  },
  http: {
    about: "A step's other HTTP requests",
    names: HTTP_METHODS,
    kind: 'CLIENT',
    parents: IN_A_TURN,
    required: ['taskId', 'httpMethod'],
  },
  ending: {
    about: 'A task is ended while its turn waits, or while it waits for input',
    names: ['end_task'],
    kind: 'INTERNAL',
    parents: ['none', 'request', 'tick'],
    required: ['taskId', 'taskState'],
  },
  push: {
    about: 'One attempt at a delivery. For a chunk or a progress report, only if it fails or is a retry',
    names: ['push'],
    kind: 'CLIENT',
    parents: ['request'],
    detached: true,
    required: ['taskId', 'deliveryId', 'deliveryAttempt'],
  },
};

const ROLES = new Map(
  Object.entries(SPANS).flatMap(([role, { names, kind }]) =>
    names.map((name) => [`${kind} ${name}`, role as Role]),
  ),
);

export const roleOf = ({ name, kind }: { name: string; kind: SpanKind }): Role | undefined =>
  ROLES.get(`${kind} ${name}`);

export const SPAN_NAMES = [...new Set(Object.values(SPANS).flatMap(({ names }) => names))];

/** OpenTelemetry's conventions put the model into a span's name. */
export const nameWithModel = (operation: string, model: unknown): string =>
  typeof model === 'string' && model !== OTHER ? `${operation} ${model}` : operation;

export const EVENTS = {
  stateChange: { name: 'moim.task.state_change', about: 'A task has entered a state' },
  artifact: { name: 'moim.artifact', about: 'A turn has made an artifact' },
  lineage: {
    name: 'moim.artifact.lineage',
    about: 'Another task, or one artifact of it, feeds this message',
  },
} as const;

export const EVENT_NAMES: string[] = Object.values(EVENTS).map(({ name }) => name);
