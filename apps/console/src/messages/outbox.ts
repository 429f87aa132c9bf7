/** A message from the keyboard until its task shows it. Its id stays the same, so however often it is sent it runs once. */
import { isInterrupted } from '@moim/protocol/model';
import { useMutation } from '@tanstack/react-query';
import { useEffect } from 'react';
import { v4 as uuid } from 'uuid';
import { z } from 'zod';
import { Refusal } from '../api/client';
import { queries } from '../api/queries';
import { useStored } from '../ui/stored';
import { transcriptQuery } from './transcripts';
import type { Transcript } from './turn';

const outgoingSchema = z.object({ messageId: z.string(), text: z.string(), taskId: z.string().optional() });

type Outgoing = z.output<typeof outgoingSchema>;

interface OutboxOptions {
  /** Names the conversation in this tab's storage. */
  place: string;
  contextId: string;
  latest: Transcript | undefined;
  /** Takes A2A's `SendMessageRequest`, and resolves to the task's id once the conversation lists it. */
  deliver: (request: Record<string, unknown>) => Promise<string>;
}

export function useOutbox({ place, contextId, latest, deliver }: OutboxOptions) {
  const [typed = '', setTyped] = useStored(`typed ${place}`, z.string());
  const [outgoing, setOutgoing] = useStored(`outgoing ${place}`, outgoingSchema);
  const sending = useMutation({
    meta: { refreshesItself: true },
    async mutationFn(attempt: { message: Outgoing; isRepeat: boolean }) {
      const { text, ...ids } = attempt.message;
      const taskId = await deliver({
        message: { ...ids, contextId, role: 'ROLE_USER', parts: [{ text }] },
        configuration: { returnImmediately: true, historyLength: 0 },
      });
      // A read that is under way may have begun before the message.
      await queries.cancelQueries(transcriptQuery(taskId));
      await queries.query(transcriptQuery(taskId)).catch(() => undefined);
    },
    onSuccess: () => setOutgoing(undefined),
    onError(error, { message, isRepeat }) {
      // Only a refusal of the first try says that the message has not run.
      if (isRepeat || !(error instanceof Refusal) || error.isOutage) return;
      setOutgoing(undefined);
      setTyped([message.text, typed].filter(Boolean).join('\n'));
    },
  });

  const hasArrived = latest?.turns.some(({ messageId }) => messageId === outgoing?.messageId) === true;
  const { isPending, reset } = sending;
  useEffect(() => {
    if (!hasArrived || isPending) return;
    setOutgoing(undefined);
    reset();
  }, [hasArrived, isPending, setOutgoing, reset]);

  return {
    typed,
    setTyped,
    outgoing: hasArrived ? undefined : outgoing,
    isSending: isPending,
    error: sending.error,
    send: () => {
      const message = {
        messageId: uuid(),
        text: typed,
        taskId: latest && isInterrupted(latest.state) ? latest.id : undefined,
      };
      setOutgoing(message);
      setTyped(undefined);
      sending.mutate({ message, isRepeat: false });
    },
    resend: () => outgoing && sending.mutate({ message: outgoing, isRepeat: true }),
    dismiss: () => {
      setOutgoing(undefined);
      reset();
    },
  };
}

export type Outbox = ReturnType<typeof useOutbox>;
