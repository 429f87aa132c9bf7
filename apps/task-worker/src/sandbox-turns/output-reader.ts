import { firstFault, parseJson, ProtocolError, type Repeat, RESPONSE_MARK, responseOf } from '@moim/protocol';
import { formatSize } from '@moim/service';
import {
  canceled,
  type Claim,
  mayHaveRun,
  type ModelCall,
  type TaskEvent,
  type TurnInput,
  withRemark,
} from '@moim/tasks';
import type { WorkerSettings } from '../settings';
import {
  DECLINED,
  type FinalEnding,
  final,
  invalidOutput,
  retryable,
  type RetryableEnding,
} from '../turns/ending';
import type { TurnOutput } from '../turns/turn-outputs';
import { lost, overBudget, stepFailed, timedOut } from './failures';
import { MemoryCheck, type MemoryInput, type MemoryLimits } from './memory-check';
import {
  type DraftArtifact,
  type EndOutput,
  memoryOutputSchema,
  type Output,
  outputSchema,
} from './output-schema';

interface Reading extends Omit<TurnOutput, 'outputs' | 'bytes'> {
  /** For telemetry, which checks them itself. */
  timings?: unknown;
  call?: ModelCall;
}

/** Of the revision that runs the turn. */
export interface TurnTerms {
  revision: number;
  isDurable: boolean;
  hostsAgent: boolean;
  timeoutMs: number;
}

type Limits = MemoryLimits &
  Pick<
    WorkerSettings,
    'MOIM_MAX_OUTPUT_SIZE' | 'MOIM_MAX_JSON_DEPTH' | 'MOIM_MAX_PARTS' | 'MOIM_MAX_JOURNAL_SIZE'
  >;

/** What an output costs besides its bytes, as the runner counts it. */
const OVERHEAD = 256;

/** A last output is known by this, even if it cannot be read. */
const END_PREFIX = Buffer.from('{"kind":"end"');

const ENTRY_PREFIX = Buffer.from('{"kind":"entry"');

const USAGE_PREFIX = Buffer.from('{"kind":"usage"');

const isUsage = (body: Buffer) => USAGE_PREFIX.equals(body.subarray(0, USAGE_PREFIX.length));
const isEntry = (body: Buffer) => ENTRY_PREFIX.equals(body.subarray(0, ENTRY_PREFIX.length));
const isLast = (body: Buffer) => END_PREFIX.equals(body.subarray(0, END_PREFIX.length));

/** A question or a refusal belongs in the status, even if it has been streamed too. */
function repeatIn(result: Extract<EndOutput, { outcome: 'result' }>): Repeat | undefined {
  if (result.state !== 'completed') return undefined;
  if (!result.streamed) return result.text ? 'artifact' : undefined;
  return result.repeatsChunks ? 'chunks' : undefined;
}

/** Checks a turn's outputs and turns them into events. The runner keeps the same limits, but is not trusted to. */
export class OutputReader {
  private readonly turn: number;
  private readonly memory: MemoryCheck;
  private spent: number;
  private journalBytes: number;
  private mayOpenRun: boolean;
  private refusal: string | undefined;

  constructor(
    private readonly limits: Limits,
    private readonly claim: Pick<
      Claim,
      'workflowId' | 'outputBytes' | 'failures' | 'crashes' | 'hasRun' | 'unwindsTo'
    >,
    input: MemoryInput & Pick<TurnInput, 'turn' | 'run'>,
    private readonly terms: TurnTerms,
  ) {
    this.turn = input.turn;
    this.memory = new MemoryCheck(limits, claim.workflowId, input);
    this.spent = claim.outputBytes;
    this.journalBytes = input.run?.journalJson.length ?? 0;
    this.mayOpenRun = terms.isDurable && !claim.hasRun;
  }

  /** An output was not valid. The step must be told to stop, and the turn fails once it has. */
  get hasRefused(): boolean {
    return this.refusal !== undefined;
  }

  /** Undefined for a refused output, and for those between it and the last, unless they report tokens. */
  read(body: Buffer): Reading | undefined {
    const output = this.refusal === undefined || isUsage(body) ? this.parse(body) : this.refusal;
    if (typeof output !== 'string') return this.translate(output);
    this.refusal ??= output;
    if (!isLast(body)) return undefined;
    return { events: [], ending: { ...invalidOutput(output), ...this.salvage(body) } };
  }

  /** Returns the cause if the output is refused. */
  private parse(body: Buffer): Output | string {
    const {
      MOIM_MAX_OUTPUT_SIZE,
      MOIM_MAX_MEMORY_SIZE,
      MOIM_MAX_JSON_DEPTH,
      MOIM_MAX_PARTS,
      MOIM_MAX_JOURNAL_SIZE,
      MOIM_MAX_STATE_SIZE,
    } = this.limits;
    if (isEntry(body)) this.journalBytes += body.length;
    else this.spent += body.length + OVERHEAD;
    // An honest runner's values grow by their escapes here, and it adds outcomes and undos past the limit.
    if (this.journalBytes > 4 * MOIM_MAX_JOURNAL_SIZE + 16 * MOIM_MAX_MEMORY_SIZE)
      return `The run's journal is larger than the limit of ${formatSize(MOIM_MAX_JOURNAL_SIZE)}.`;
    // An honest runner's last output repeats the streamed text, and carries both memories and an agent's state.
    const stateBytes = this.terms.hostsAgent && isLast(body) ? 2 * MOIM_MAX_STATE_SIZE : 0;
    if (this.spent > 2 * MOIM_MAX_OUTPUT_SIZE + 16 * MOIM_MAX_MEMORY_SIZE + stateBytes)
      return `The turn's output is larger than the limit of ${formatSize(MOIM_MAX_OUTPUT_SIZE)}.`;
    try {
      const parsed = outputSchema(MOIM_MAX_PARTS).safeParse(parseJson(body, MOIM_MAX_JSON_DEPTH));
      if (parsed.success)
        return this.isInOrder(parsed.data)
          ? parsed.data
          : "The step's output is not valid outside a durable run.";
      const { field, problem } = firstFault(parsed.error);
      return `The step's output is not valid at ${field}: ${problem}.`;
    } catch (error) {
      if (error instanceof ProtocolError) return `The step's output is not valid. ${error.message}`;
      throw error;
    }
  }

  /** A run is opened once, and before anything else of it. */
  private isInOrder(output: Output): boolean {
    const { mayOpenRun } = this;
    if (output.kind === 'run') {
      this.mayOpenRun = false;
      return mayOpenRun;
    }
    const needsRun = output.kind === 'entry' || (output.kind === 'end' && output.outcome === 'suspended');
    return !needsRun || (this.terms.isDurable && !mayOpenRun);
  }

  /** The step has run, so what it has noted of that is saved although its result is refused. */
  private salvage(body: Buffer): Pick<FinalEnding, 'memory' | 'leavesWork'> {
    try {
      const output = memoryOutputSchema.parse(JSON.parse(body.toString()));
      const memory = this.memory.faultOf(output.memory) ? undefined : this.memory.changeOf(output);
      return { memory, leavesWork: output.leavesWork };
    } catch {
      return {};
    }
  }

  private translate(output: Output): Reading {
    switch (output.kind) {
      case 'chunk':
        return { events: [this.response(output.text, !output.first, false)] };
      case 'progress':
        return { events: [{ ...output, kind: 'status', state: 'working' }] };
      case 'artifact':
        return { events: [this.artifact(output.artifact, output.mark)] };
      case 'run':
        return {
          events: [],
          opening: { revision: this.terms.revision, input: output.input, context: output.context },
        };
      case 'entry': {
        const { key, event, facts, value, isAwaited } = output;
        return { events: [], journal: { key, event, facts, value }, isAwaited };
      }
      case 'usage':
        return { events: [], call: output };
      case 'end':
        return { ...this.end(output), timings: output.timings };
    }
  }

  private end(output: EndOutput): Reading {
    if (output.outcome === 'declined') return { events: [], ending: DECLINED };
    if (output.outcome === 'unwound') return { events: [], ending: this.endingOf(output) };
    const fault = this.memory.faultOf(output.memory);
    if (fault) return { events: [], ending: invalidOutput(fault) };
    if (output.outcome === 'suspended') return this.suspension(output);
    const events = output.outcome === 'result' ? this.lastArtifacts(output) : [];
    const { kind, status } = this.endingOf(output);
    const hasEffects = output.outcome === 'result' && output.hasEffects;
    const wasShared = output.outcome === 'lost' && output.wasShared;
    const { leavesWork, memoryProblem } = output;
    const memory = this.memory.changeOf(output);
    return {
      events,
      ending: { kind, status: withRemark(status, memoryProblem), memory, leavesWork, wasShared, hasEffects },
    };
  }

  private suspension(output: Extract<EndOutput, { outcome: 'suspended' }>): Reading {
    const { key, awaited, wakesAt, keys, subTasks, leavesWork, streamed } = output;
    const question = output.question ? ({ kind: 'status', ...output.question } as const) : undefined;
    const wakeUp = { wakesAt, keys, subTasks };
    const memory = this.claim.unwindsTo ? undefined : this.memory.changeOf(output);
    return {
      // After an approval the same response goes on.
      events: question && streamed ? [this.response('', true, !question.awaitsApproval)] : [],
      ending: { kind: 'suspended', key, awaited, wakeUp, question, memory, leavesWork },
    };
  }

  private endingOf(
    output: Exclude<EndOutput, { outcome: 'declined' | 'suspended' }>,
  ): FinalEnding | RetryableEnding {
    switch (output.outcome) {
      case 'result': {
        const { state, text, parts, metadata, reply } = output;
        if (state === 'failed')
          return final({ ...stepFailed(text ?? 'The step reported a failure.'), parts, metadata });
        const bare = (reply && state === 'completed' && this.turn === 1) || undefined;
        // GenOS clients take the agent's last message for its answer, and that must not be an earlier question.
        const silence = this.turn > 1 ? '' : undefined;
        return final({
          kind: 'status',
          state,
          text: text ?? silence,
          parts,
          metadata,
          repeats: repeatIn(output),
          reply: bare,
        });
      }
      case 'error':
        if (output.cause === 'invalid-output') return invalidOutput(output.message);
        if (output.cause === 'token-budget') return overBudget(output.message);
        return retryable(stepFailed(output.message));
      case 'canceled':
        return final(canceled(output.started || mayHaveRun(this.claim)));
      case 'unwound':
        return this.claim.unwindsTo
          ? final(this.claim.unwindsTo)
          : invalidOutput('The run had nothing to undo.');
      case 'lost':
        return lost(output.message);
      case 'timeout':
        return timedOut(this.terms.timeoutMs, output.blockedAt ?? undefined);
    }
  }

  private lastArtifacts(result: Extract<EndOutput, { outcome: 'result' }>): TaskEvent[] {
    const others = result.a2a_artifacts.map((draft) => this.artifact(draft));
    if (result.streamed) return [this.response('', true, true), ...others];
    if (result.data) {
      const artifact = { ...responseOf(''), parts: [{ data: result.data }] };
      return [{ kind: 'artifact', artifact, append: false, lastChunk: true }, ...others];
    }
    if (result.state !== 'completed' || result.text === null) return others;
    return [this.response(result.text, false, true), ...others];
  }

  /** A task has one response, which a later turn or attempt replaces. */
  private response(text: string, append: boolean, lastChunk: boolean): TaskEvent {
    return { kind: 'artifact', artifact: responseOf(text), append, lastChunk };
  }

  /** An artifact is whole unless the step says `append` or `lastChunk`. */
  private artifact({ append, lastChunk, ...artifact }: DraftArtifact, mark?: string): TaskEvent {
    // An external agent's answer that a step passes on is not this task's.
    if (artifact.metadata?.[RESPONSE_MARK])
      artifact.metadata = { ...artifact.metadata, [RESPONSE_MARK]: undefined };
    return {
      kind: 'artifact',
      artifact,
      append: append ?? false,
      lastChunk: lastChunk ?? append === undefined,
      mark,
    };
  }
}
