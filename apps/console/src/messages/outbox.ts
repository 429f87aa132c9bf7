/** A message from the keyboard until its task shows it. Its id stays the same, so however often it is sent it runs once. */
import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { v4 as uuid } from 'uuid';
import { z } from 'zod';
import { queries } from '../api/queries';
import { Refusal, within } from '../api/refusal';
import { useMe } from '../session/me';
import { useStored } from '../ui/stored';
import { type Attachment, attachmentSchema } from './attachments';
import { transcriptQuery } from './transcripts';
import { asksCaller, type Transcript } from './turn';

const messageSchema = z.object({
  messageId: z.string(),
  text: z.string(),
  files: z.array(attachmentSchema).optional(),
  /** The question that was open when the typing began. The server lets the message answer no other. */
  question: z.object({ taskId: z.string(), eventId: z.number() }).optional(),
  /** Set once it has been sent, and may have run: what it said then. */
  sentText: z.string().optional(),
});

type Message = z.output<typeof messageSchema>;

/** Takes A2A's `SendMessageRequest`, and resolves to the task's id once the conversation lists it. */
export type Deliver = (body: Record<string, unknown>, headers: Record<string, string>) => Promise<string>;

/** Sending again is safe, so the reader is soon offered that. */
const SEND_PATIENCE_MS = 15_000;

const questionOf = (latest: Transcript | undefined): Message['question'] =>
  latest && asksCaller(latest) ? { taskId: latest.id, eventId: latest.lastEventId } : undefined;

const contentOf = ({ text, files = [] }: Message) => [text, ...files.map(({ url }) => url)].join('\n');

export function useOutbox(contextId: string, latest: Transcript | undefined, deliver: Deliver) {
  const { name } = useMe();
  const [typed, setTyped] = useStored(`typed ${name} ${contextId}`, messageSchema);
  const [outgoing, setOutgoing] = useStored(`outgoing ${name} ${contextId}`, messageSchema);
  const open = questionOf(latest);

  function takeBack(message: Message): void {
    setOutgoing(undefined);
    setTyped({
      ...message,
      text: [message.text, typed?.text].filter(Boolean).join('\n'),
      files: [...(message.files ?? []), ...(typed?.files ?? [])],
    });
  }

  // People go on typing while a file is uploaded.
  const current = useRef({ typed, open });
  useEffect(() => void (current.current = { typed, open }));

  function change(changes: (before: Message) => Partial<Message>): void {
    const before = current.current.typed ?? { messageId: uuid(), text: '', question: current.current.open };
    const after = { ...before, ...changes(before) };
    current.current.typed = contentOf(after) ? after : undefined;
    setTyped(current.current.typed);
  }

  async function transmit({ messageId, text, files = [], question }: Message): Promise<void> {
    const message = {
      messageId,
      contextId,
      taskId: question?.taskId,
      role: 'ROLE_USER',
      parts: [...(text.trim() ? [{ text }] : []), ...files],
    };
    const taskId = await deliver(
      { message, configuration: { returnImmediately: true, historyLength: 0 } },
      question ? { 'moim-answers': String(question.eventId) } : {},
    );
    // A read that is under way may have begun before the message.
    await queries.cancelQueries(transcriptQuery(taskId));
    await queries.query(transcriptQuery(taskId)).catch(() => undefined);
  }

  const sending = useMutation({
    meta: { refreshesItself: true },
    mutationFn: (message: Message) => within(SEND_PATIENCE_MS, transmit(message)),
    onSuccess: () => setOutgoing(undefined),
    onError(error, message) {
      if (latest) void queries.invalidateQueries(transcriptQuery(latest.id));
      // Only a refusal of the first try says that the message has not run.
      if (message.sentText === undefined && error instanceof Refusal && !error.isOutage) takeBack(message);
    },
  });

  function post(message: Message): void {
    setOutgoing({ ...message, sentText: contentOf(message) });
    sending.mutate(message);
  }

  const hasArrived = latest?.turns.some(({ messageId }) => messageId === outgoing?.messageId) === true;
  const { isPending, reset } = sending;
  useEffect(() => {
    if (!hasArrived || isPending) return;
    setOutgoing(undefined);
    reset();
  }, [hasArrived, isPending, setOutgoing, reset]);

  return {
    text: typed?.text ?? '',
    type: (text: string) => change(() => ({ text })),
    files: typed?.files ?? [],
    attach: (file: Attachment) => change(({ files = [] }) => ({ files: [...files, file] })),
    detach: (url: string) => change(({ files }) => ({ files: files?.filter((file) => file.url !== url) })),
    /** What was typed would now answer another question than it was meant for, or none. */
    isOvertaken: typed !== undefined && JSON.stringify(typed.question) !== JSON.stringify(open),
    keep: () => setTyped(typed && { ...typed, question: open }),
    outgoing: hasArrived ? undefined : outgoing,
    isSending: isPending,
    error: sending.error,
    send: () => {
      if (!typed) return;
      const { text, files, question, sentText } = typed;
      setTyped(undefined);
      // The same words are the same message, also after they were taken back.
      post(sentText === contentOf(typed) ? typed : { messageId: uuid(), text, files, question });
    },
    resend: () => outgoing && post(outgoing),
    edit: () => {
      if (outgoing) takeBack(outgoing);
      reset();
    },
  };
}

export type Outbox = ReturnType<typeof useOutbox>;
