import { isDeepStrictEqual } from 'node:util';
import {
  type Artifact,
  type ArtifactChunk,
  isInterrupted,
  isResponse,
  isSettled,
  joinParts,
  parseExactJson,
  type Part,
  type RemoteStatus,
  type RemoteUpdate,
  textOf,
  RESPONSE_ID,
  RESPONSE_MARK,
  responseOf,
} from '@moim/protocol';
import {
  canceled,
  type RemoteTask,
  RESPONSE_WITHDRAWN,
  type StatusEvent,
  type TaskEvent,
  type TaskRecord,
} from '@moim/tasks';
import { RemoteError } from './remote-agent';

export interface Translation {
  events: TaskEvent[];
  /** Set when the turn has ended. */
  status?: StatusEvent;
}

const MOST_ARTIFACTS = 1024;

const hasText = ({ parts }: Artifact) => parts.some((part) => 'text' in part);

/** As PostgreSQL would give them back: without the fields that are undefined. */
const plain = (parts: Part[]) => parseExactJson(JSON.stringify(parts)) as Part[];

/**
 * An agent that has been given its answer may go on showing its question for a while, and some take the question's
 * message out of the status as they move it to the history.
 */
function isStillAt(question: RemoteTask['question'], { state, message, timestamp }: RemoteStatus): boolean {
  if (!question || !isInterrupted(state)) return false;
  const isLater = timestamp && question.timestamp && Date.parse(timestamp) !== Date.parse(question.timestamp);
  return !isLater && (!message || message.messageId === question.messageId);
}

/** What is to be added to a streamed text that was cut off. Undefined unless `whole` is just that text, continued. */
function restOf(whole: Part[], known: Part[]): Part[] | undefined {
  const [text, begun] = [textOf(whole), textOf(known)];
  const isContinued =
    isDeepStrictEqual([whole, known], [[{ text }], [{ text: begun }]]) && text.startsWith(begun);
  return isContinued ? [{ text: text.slice(begun.length) }] : undefined;
}

/** Turns what an external agent says during one turn into the events of the task here. */
export class UpdateTranslator {
  /** The agent has shown that it is no longer at the question that this turn answers. */
  hasMovedOn: boolean;
  private hasTask = false;
  private readonly touched = new Set<string>();
  private responseId: string | undefined;
  private progress = '';

  constructor(
    private readonly record: TaskRecord,
    private readonly turn: number,
    private answered: RemoteTask['question'],
    /** Another worker has followed this turn before, so it is not known which artifacts are the turn's own. */
    private readonly isTakenOver: boolean,
  ) {
    this.hasMovedOn = answered === undefined;
  }

  /** For an answer that the agent has made a new task of. */
  beginAnew(): void {
    this.answered = undefined;
    this.hasMovedOn = true;
  }

  /** Of a task that is polled, artifacts are taken only at the end: each time anew, they would be quadratic. */
  read(update: RemoteUpdate, isPolled: boolean): Translation {
    this.hasTask ||= update.kind !== 'message';
    if (this.repeatsQuestion(update)) return { events: [] };
    if ('status' in update) this.hasMovedOn = true;
    switch (update.kind) {
      case 'message':
        // Beside a task, only the task's state says how things went.
        return this.follow({ state: this.hasTask ? 'working' : 'completed', message: update }, []);
      case 'artifact':
        return { events: [this.add(update)] };
      case 'status':
        return this.follow(update.status, []);
      case 'task':
        return this.follow(
          update.status,
          isPolled && !isSettled(update.status.state) ? [] : this.catchUp(update.artifacts),
        );
    }
  }

  /** A question without message and time is told from the next only by work in between, or by new artifacts. */
  private repeatsQuestion(update: RemoteUpdate): boolean {
    if (!('status' in update) || !isStillAt(this.answered, update.status)) return false;
    if (update.status.message?.messageId !== undefined) return true;
    if (update.kind === 'status' || this.hasMovedOn) return false;
    const isMarked = (this.answered?.messageId ?? this.answered?.timestamp) !== undefined;
    return isMarked || this.changedOf(update.artifacts).length === 0;
  }

  private follow(status: RemoteStatus, events: TaskEvent[]): Translation {
    if (isSettled(status.state)) return this.conclude(status, events);
    const text = textOf(status.message?.parts ?? []);
    if (text === '' || text === this.progress) return { events };
    this.progress = text;
    return { events: [...events, { kind: 'status', state: 'working', text }] };
  }

  /** A status here holds only text, so the other parts of its message become an artifact. */
  private conclude({ state, message }: RemoteStatus, events: TaskEvent[]): Translation {
    const parts = message?.parts ?? [];
    const [said, others] = [textOf(parts), parts.filter((part) => !('text' in part))];
    events.push(...this.retireEarlierResponses(said));
    if (state === 'completed' && said !== '' && this.record.task.artifacts.length === 0)
      events.push(this.addWhole(responseOf(said)));
    if (others.length > 0) events.push(this.addWhole({ artifactId: `message-${this.turn}`, parts: others }));

    if (state === 'canceled') return { events, status: canceled(true) };
    if (state === 'failed') {
      const failure = { cause: 'remote-failed', mayHaveHadEffects: true } as const;
      return {
        events,
        status: { kind: 'status', state, text: said || 'The external agent reported a failure.', failure },
      };
    }
    // GenOS clients look for the answer only in the last message.
    return { events, status: { kind: 'status', state, text: said || this.textOfArtifacts() || undefined } };
  }

  /** An earlier turn's answer is no longer the task's. An artifact that the agent has named itself only loses its mark. */
  private retireEarlierResponses(said: string): TaskEvent[] {
    if (this.turn === 1 || this.isTakenOver) return [];
    return this.record.task.artifacts
      .filter((each) => isResponse(each) && !this.touched.has(each.artifactId) && textOf(each.parts) !== said)
      .map((artifact) => {
        if (artifact.artifactId === RESPONSE_ID) return RESPONSE_WITHDRAWN;
        const metadata = { ...artifact.metadata, [RESPONSE_MARK]: undefined };
        return { kind: 'artifact', artifact: { ...artifact, metadata }, append: false, lastChunk: true };
      });
  }

  private textOfArtifacts(): string {
    const { artifacts } = this.record.task;
    const latest = artifacts.filter(({ artifactId }) => this.touched.has(artifactId));
    return (latest.length > 0 || this.answered ? latest : artifacts)
      .map(({ parts }) => textOf(parts))
      .filter(Boolean)
      .join('\n');
  }

  private changedOf(artifacts: Artifact[]): { artifact: Artifact; known: Part[] }[] {
    const stored = new Map(this.record.task.artifacts.map(({ artifactId, parts }) => [artifactId, parts]));
    return artifacts
      .map((artifact) => ({
        artifact: { ...artifact, parts: joinParts(plain(artifact.parts)) },
        known: joinParts(stored.get(artifact.artifactId) ?? []),
      }))
      .filter(({ artifact, known }) => !isDeepStrictEqual(artifact.parts, known));
  }

  private catchUp(artifacts: Artifact[]): TaskEvent[] {
    return this.changedOf(artifacts).map(({ artifact, known }) => {
      const isThisTurns = this.turn === 1 || this.touched.has(artifact.artifactId);
      const rest = isThisTurns ? restOf(artifact.parts, known) : undefined;
      return rest
        ? this.add({ artifact: { ...artifact, parts: rest }, append: true, lastChunk: true })
        : this.addWhole(artifact);
    });
  }

  private addWhole(artifact: Artifact): TaskEvent {
    return this.add({ artifact, append: false, lastChunk: true });
  }

  private add({ artifact: given, append: asked, lastChunk }: ArtifactChunk): TaskEvent {
    const { artifactId } = given;
    if (!this.record.has(artifactId) && this.record.task.artifacts.length >= MOST_ARTIFACTS)
      throw new RemoteError(`its task has more than the limit of ${MOST_ARTIFACTS} artifacts`, 'excessive');
    const append = asked && this.record.has(artifactId);
    if (!append && hasText(given)) this.responseId ??= artifactId;
    const isMarked = !append && artifactId === this.responseId && artifactId !== RESPONSE_ID;
    const metadata = isMarked ? { ...given.metadata, [RESPONSE_MARK]: true } : given.metadata;
    const event = {
      kind: 'artifact',
      artifact: { ...given, parts: plain(given.parts), metadata },
      append,
      lastChunk,
    } as const;
    this.touched.add(artifactId);
    this.record.apply({ seq: 0, at: '', event });
    return event;
  }
}
