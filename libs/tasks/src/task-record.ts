import { type Artifact, type DialectName, joinParts, type Message, type Task } from '@moim/protocol';
import { type ArtifactEvent, historyMessageOf, statusOf, type StoredEvent, type TaskIds } from './events';

/** The dialect of a task's first message. */
export type CreatedIn = DialectName | 'mcp';

/** All that a `TaskRecord` holds, as plain data. */
export interface FoldedTask extends Pick<Task, 'contextId' | 'status' | 'history' | 'artifacts'> {
  seq: number;
  turns: number;
  reply?: Message;
  open: string[];
}

/** A task as its events have made it so far. */
export class TaskRecord {
  readonly task: Task;
  /** The number of the last event applied. */
  seq = 0;
  /** How many messages its caller has sent. */
  turns = 0;
  /** The agent's last message, when the workflow asked to answer with it alone. */
  reply: Message | undefined;
  /** The ids of artifacts whose last chunk has not come. */
  readonly open = new Set<string>();
  private readonly positions = new Map<string, number>();

  constructor(
    readonly ids: TaskIds,
    readonly dialect: CreatedIn,
    events: StoredEvent[],
    /** The task before those events. The record takes it over, and changes it. */
    before?: FoldedTask,
  ) {
    const status = { state: 'submitted', timestamp: '' } as const;
    this.task = { id: ids.taskId, contextId: ids.contextId, status, history: [], artifacts: [] };
    if (before) this.restore(before);
    for (const stored of events) this.apply(stored);
  }

  get folded(): FoldedTask {
    const { seq, turns, reply } = this;
    const { contextId, status, history, artifacts } = this.task;
    return { seq, turns, reply, open: [...this.open], contextId, status, history, artifacts };
  }

  apply(stored: StoredEvent): void {
    const { seq, event } = stored;
    this.seq = seq;
    if (event.kind === 'message') this.turns++;
    const message = historyMessageOf(this.ids, seq, event);
    if (message) this.task.history.push(message);
    this.reply = event.kind === 'status' && event.reply ? message : undefined;

    if (event.kind !== 'artifact') this.task.status = statusOf(this.ids, { ...stored, event });
    else if (event.withdrawn) this.withdraw(event.artifact.artifactId);
    else this.addChunk(event);
  }

  has(artifactId: string): boolean {
    return this.positions.has(artifactId);
  }

  private restore({ seq, turns, reply, open, status, history, artifacts }: FoldedTask): void {
    Object.assign(this, { seq, turns, reply });
    Object.assign(this.task, { status, history });
    for (const id of open) this.open.add(id);
    this.setArtifacts(artifacts);
  }

  private withdraw(id: string): void {
    this.open.delete(id);
    this.setArtifacts(this.task.artifacts.filter(({ artifactId }) => artifactId !== id));
  }

  private setArtifacts(artifacts: Artifact[]): void {
    this.task.artifacts = artifacts;
    this.positions.clear();
    artifacts.forEach(({ artifactId }, position) => this.positions.set(artifactId, position));
  }

  private addChunk({ artifact, append, lastChunk }: ArtifactEvent): void {
    if (lastChunk) this.open.delete(artifact.artifactId);
    else this.open.add(artifact.artifactId);
    const { artifacts } = this.task;
    const position = this.positions.get(artifact.artifactId) ?? artifacts.length;
    this.positions.set(artifact.artifactId, position);
    const known = artifacts[position];
    if (append && known) joinParts(artifact.parts, known.parts);
    else artifacts[position] = { ...artifact, parts: [...artifact.parts] };
  }
}
