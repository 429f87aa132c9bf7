import { draftArtifactFields, isPlatformKey, jsonObject } from '@moim/protocol';
import { entryKey, journalTime, modelCallSchema, runnersEvent, withCheckedRequest } from '@moim/tasks';
import { z } from 'zod';

/** JSON texts, which never hold these characters unescaped. */
const jsonText = z.string().refine((text) => text.isWellFormed() && !text.includes('\0'));
const message = z.string().max(8192);

const mark = z.hex().max(64).optional();
const MOST_AWAITED = 10_000;
const MOST_STATE_ITEMS = 100_000;

const lastFields = {
  /** Work of the step's own runs on in the background. */
  leavesWork: z.boolean().optional(),
  memory: z.record(jsonText, jsonText.nullable()).optional(),
  /** For each key of `memory`: the SHA-256 of the value that it replaces. */
  memoryRead: z.record(jsonText, z.hex().length(64).nullable()).optional(),
  /** How a hosted agent has changed its conversation's state. */
  agentState: z
    .object({
      drop: z.array(z.string().regex(/^\d{1,18}$/)),
      add: z.array(z.tuple([jsonText.max(1024), jsonText])).max(MOST_STATE_ITEMS),
    })
    .optional(),
};

/** What can still be used of a last output that is otherwise refused. */
export const memoryOutputSchema = z.object(lastFields);
export type MemoryOutput = z.output<typeof memoryOutputSchema>;

const haveDistinctIds = (artifacts: { artifactId: string }[]) =>
  new Set(artifacts.map(({ artifactId }) => artifactId)).size === artifacts.length;

function build(maxParts: number) {
  const fields = draftArtifactFields(maxParts);
  // The runner names every other artifact.
  const artifactId = fields.artifactId.nonoptional('is required with append');
  const artifact = z.object({ ...fields, artifactId });
  const chunk = artifact.extend({ append: z.boolean().optional(), lastChunk: z.boolean().optional() });
  const besideText = {
    parts: fields.parts.optional(),
    metadata: jsonObject
      .refine((given) => !Object.keys(given).some(isPlatformKey), 'no key may begin with moim/')
      .optional(),
  };
  const question = z.object({
    state: z.enum(['input-required', 'auth-required']),
    text: z.string(),
    ...besideText,
    awaitsApproval: z.boolean().optional(),
  });
  const subTask = z.object({
    id: z.uuid(),
    afterEvent: z.int32().nullable(),
    awaitsApproval: z.boolean().optional(),
  });
  const end = {
    kind: z.literal('end'),
    ...lastFields,
    /** Why some of its changes to memory are missing. */
    memoryProblem: message.optional(),
    timings: z.unknown().optional(),
  };
  return z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('chunk'), text: z.string(), first: z.boolean() }),
    z.object({ kind: z.literal('progress'), text: z.string(), ...besideText, mark }),
    z.object({ kind: z.literal('artifact'), artifact: chunk, mark }),
    z.object({ kind: z.literal('run'), input: jsonText, context: jsonText }),
    runnersEvent.extend({ kind: z.literal('entry'), isAwaited: z.boolean() }).transform(withCheckedRequest),
    modelCallSchema,
    z.discriminatedUnion('outcome', [
      z.object({
        ...end,
        outcome: z.literal('result'),
        state: z.enum(['completed', 'input-required', 'auth-required', 'rejected', 'failed']),
        text: z.string().nullable(),
        ...besideText,
        a2a_artifacts: z
          .array(artifact)
          .max(maxParts)
          .refine(haveDistinctIds, 'two artifacts have the same artifactId'),
        /** The last step's result, where that is the whole answer. */
        data: jsonObject.optional(),
        streamed: z.boolean(),
        /** The text, or without one the only spoken part, is just the chunks that were streamed. */
        repeatsChunks: z.boolean().optional(),
        reply: z.boolean(),
        hasEffects: z.boolean().optional(),
      }),
      z.object({
        ...end,
        outcome: z.literal('error'),
        cause: z.enum(['step-failed', 'invalid-output', 'token-budget']),
        message,
      }),
      z.object({ ...end, outcome: z.literal('canceled'), started: z.boolean() }),
      z.object({ ...end, outcome: z.literal('lost'), message, wasShared: z.boolean().optional() }),
      z.object({
        ...end,
        outcome: z.literal('suspended'),
        key: entryKey,
        awaited: entryKey,
        wakesAt: journalTime.nullable(),
        keys: z.array(entryKey).max(MOST_AWAITED),
        subTasks: z.array(subTask).max(MOST_AWAITED),
        question: question.nullable(),
        streamed: z.boolean(),
      }),
      z.object({ ...end, outcome: z.literal('unwound') }),
      z.object({ ...end, outcome: z.literal('timeout'), blockedAt: z.string().max(512).nullish() }),
      z.object({ ...end, outcome: z.literal('declined') }),
    ]),
  ]);
}

const schemas = new Map<number, ReturnType<typeof build>>();

/** What a runner may say of a turn. */
export function outputSchema(maxParts: number) {
  const schema = schemas.get(maxParts) ?? z.compile(build(maxParts));
  schemas.set(maxParts, schema);
  return schema;
}

export type Output = z.output<ReturnType<typeof build>>;
export type EndOutput = Extract<Output, { kind: 'end' }>;
export type DraftArtifact = Extract<Output, { kind: 'artifact' }>['artifact'];
