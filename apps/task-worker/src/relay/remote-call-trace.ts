import { type Endpoint, type RemoteCall, type RemoteUpdate, v1State } from '@moim/protocol';
import type { RemoteTask } from '@moim/tasks';
import { contextOf, measure, now, pseudonymOf, Span, type TraceContext } from '@moim/telemetry';
import { type CallOrigin } from '../telemetry/turn-trace';
import { RemoteError } from './remote-agent';

/** Later ones are measured but leave no span. */
const MOST_POLL_SPANS = 32;

/** Traces one turn's calls to an external agent. */
export class RemoteCallTrace {
  private polls = 0;

  constructor(
    private readonly trace: CallOrigin,
    private readonly endpoint: Endpoint,
    private readonly remote: RemoteTask,
  ) {}

  /** Passes on what `send` yields. Once `signal` has aborted, the turn has let go, and a failure is not the agent's. */
  async *around(
    call: RemoteCall,
    signal: AbortSignal,
    send: (headers: TraceContext) => AsyncIterable<RemoteUpdate>,
  ): AsyncGenerator<RemoteUpdate> {
    const span = this.begin(call);
    const isKept = call.name !== 'GetTask' || ++this.polls <= MOST_POLL_SPANS;
    try {
      for await (const update of send(contextOf(isKept ? span : this.trace.parent))) {
        if ('status' in update) span.set({ taskState: v1State(update.status.state) });
        yield update;
      }
    } catch (error) {
      if (signal.aborted) span.set({ cutOff: true });
      else span.set({ errorType: error instanceof RemoteError ? error.type : 'REMOTE_FAILED' });
      throw error;
    } finally {
      const { taskId, contextId } = this.remote;
      span.set({ taskId: taskId && pseudonymOf('taskId', taskId), conversationId: contextId });
      measure('calls', span.facts, now() - span.startedAt);
      if (isKept) span.end();
    }
  }

  private begin(call: RemoteCall): Span {
    const { parent, span: turn } = this.trace;
    const { workflow, taskId: parentTaskId } = turn.facts;
    const { binding, version } = this.endpoint;
    const facts = { method: call.name, binding, dialect: version, protocolVersion: version };
    const messageId = 'message' in call ? call.message.messageId : undefined;
    return new Span(
      'call',
      { ...facts, messageId, parentTaskId, workflow, peer: workflow },
      { name: call.name, parent },
    );
  }
}
