/** What `moim.yaml` may say. A revision stores the parsed form, with defaults filled in and units resolved. */
import { posix } from 'node:path';
import { expecting } from '@moim/admin-client';
import { cores, duration, size } from '@moim/service';
import { distance } from 'fastest-levenshtein';
import { z } from 'zod';
import { cronProblem, isTimezone } from './cron';

const DAY_MS = 86_400_000;

export const registryName = z
  .string()
  .normalize()
  .regex(/^[\p{L}\p{N}][\p{L}\p{N}._-]{0,62}$/u, expecting('bad-name'));

export const variableName = z.string().regex(/^[A-Za-z_]\w{0,254}$/, expecting('bad-variable-name'));

export const variableValue = z
  .string()
  .refine((value) => Buffer.byteLength(value) <= 64 * 1024, expecting('variable-too-long'))
  .refine((value) => value.isWellFormed() && !value.includes('\0'), 'holds a character that no variable can');

/** The platform sets these to the gateway's address in every sandbox. */
export const GATEWAY_VARIABLES = ['MOIM_GATEWAY_URL', 'LLMOPS_GATEWAY_API_URL', 'ADMIN_API_URL'];

const agentName = z
  .string()
  .normalize()
  .refine(
    (text) => text.split('/').every((name, index) => index < 2 && registryName.safeParse(name).success),
    'expected a workflow, as tenant/name or as a name in this tenant',
  );

const stepFile = z
  .string()
  .regex(/\.py$/, 'expected the path of a .py file')
  .transform((path) => posix.normalize(path.normalize()));

const objectName = z
  .string()
  .regex(/^.+\.py:[\p{L}_][\p{L}\p{N}_]*$/u, 'expected a file and a name in it, as in graph.py:graph')
  .transform((text) => {
    const colon = text.lastIndexOf(':');
    return { file: stepFile.parse(text.slice(0, colon)), name: text.slice(colon + 1) };
  });

const label = z.string().min(1).max(256);
const prose = z.string().max(8192);
const labels = z.array(label).max(64);
/** A card holds no default value, which the verifier of its signature would remove. */
const unlessEmpty = <T extends string | unknown[]>(schema: z.ZodType<T>) =>
  schema.transform((value) => (value.length > 0 ? value : undefined)).optional();
const jsonObject = z.record(z.string(), z.unknown());
const withinDay = duration.refine(
  (milliseconds) => milliseconds <= DAY_MS,
  'is longer than the limit of 24h',
);

/** YAML reads a key with nothing after it as null. */
const section = <T>(schema: z.ZodType<T>) => z.preprocess((value) => value ?? {}, schema);

function explainUnknown(key: string, known: string[]): string {
  const edits = (name: string) => distance(key.toLowerCase(), name.toLowerCase());
  const nearest = known.reduce((best, name) => (edits(name) < edits(best) ? name : best));
  const others = edits(nearest) > nearest.length / 2 ? `, of ${known.join(', ')}` : '';
  return `is not a setting that Moim knows. The nearest here is "${nearest}"${others}`;
}

/** An object that has only these keys. */
const settings = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? explainUnknown(issue.keys[0] ?? '', Object.keys(shape))
        : undefined,
  });

const list = <T>(item: z.ZodType<T>, most: number) =>
  z.preprocess((value) => value ?? [], z.array(item).max(most));

const uniqueBy =
  <T>(key: keyof T & string) =>
  (items: T[], context: z.RefinementCtx) => {
    const repeated = items.findIndex(
      (item, index) => items.findIndex((other) => other[key] === item[key]) < index,
    );
    if (repeated >= 0)
      context.addIssue({ code: 'custom', path: [repeated, key], message: expecting('used-twice') });
  };

const skill = settings({
  id: label,
  name: label.optional(),
  description: prose.optional(),
  tags: labels.optional(),
  examples: unlessEmpty(z.array(prose).max(64)),
  inputModes: unlessEmpty(labels),
  outputModes: unlessEmpty(labels),
}).transform(({ id, name = id, description = name, tags, ...rest }) => ({
  id,
  name,
  description,
  tags: tags?.length ? tags : [id],
  ...rest,
}));

const extension = settings({
  uri: z.string().regex(/^[!-+\--~]{1,2048}$/, 'expected a URI in ASCII, without spaces or commas'),
  description: unlessEmpty(prose),
  required: z
    .boolean()
    .transform((required) => required || undefined)
    .optional(),
  params: jsonObject.optional(),
});

const a2a = settings({
  name: label.optional(),
  description: prose.optional(),
  version: label.default('1.0'),
  capabilities: section(
    settings({ streaming: z.boolean().default(true), pushNotifications: z.boolean().default(true) }),
  ),
  skills: list(skill, 256).superRefine(uniqueBy('id')),
  extendedSkills: list(skill, 256).superRefine(uniqueBy('id')),
  extensions: list(extension, 64),
  inputModes: labels.min(1).optional(),
  outputModes: labels.min(1).default(['text/plain']),
  listed: z.boolean().default(true),
});

const tool = settings({
  name: z.string().regex(/^[\w.-]{1,128}$/, expecting('bad-tool-name')),
  description: prose.optional(),
  inputSchema: section(
    z.looseObject({ type: z.literal('object').default('object'), properties: jsonObject.optional() }),
  ),
}).superRefine(({ inputSchema: { properties } }, context) => {
  for (const name of Object.keys(properties ?? {})) {
    if (!/^(chatId|memory|a2a|a2a_.*)$/s.test(name)) continue;
    const message = "is a name that Moim itself uses in a step's data";
    context.addIssue({ code: 'custom', path: ['inputSchema', 'properties', name], message });
  }
});

const approval = settings({
  by: z.string().regex(/^(member|group):\S(.{0,253}\S)?$/, 'expected member:NAME or group:NAME'),
  count: z.int().min(1).max(10).default(1),
  timeout: duration
    .refine((milliseconds) => milliseconds <= 366 * DAY_MS, 'is longer than the limit of a year')
    .prefault('7d'),
}).refine(({ by, count }) => count === 1 || by.startsWith('group:'), {
  path: ['count'],
  error: 'can never be reached, because one member counts once. Name a group',
});

/** How a hosted agent's tool is run. Without an entry, it is an effect. */
const agentTool = settings({
  readOnly: z.boolean().default(false),
  delegates: z.boolean().default(false),
  check: objectName.optional(),
  approval: approval.optional(),
}).superRefine(({ readOnly, delegates, check }, context) => {
  const refuse = (key: string, message: string) => context.addIssue({ code: 'custom', path: [key], message });
  if (readOnly && delegates) refuse('delegates', 'cannot be used with readOnly');
  if (check && (readOnly || delegates)) refuse('check', 'is never called for a tool that is no effect');
});

const schedule = settings({
  name: registryName,
  cron: z
    .string()
    .trim()
    // A crontab may have tabs, and a web page no-break spaces.
    .overwrite((cron) => cron.replace(/\s+/g, ' '))
    .max(256)
    .superRefine((cron, context) => {
      const message = cronProblem(cron);
      if (message) context.addIssue({ code: 'custom', message });
    }),
  timezone: z
    .string()
    .max(64)
    .refine(isTimezone, 'is not a time zone. Write its IANA name, such as Asia/Seoul')
    .default('UTC'),
  text: prose
    .min(1)
    .refine((text) => text.isWellFormed() && !text.includes('\0'), 'holds a character that cannot be stored'),
});

const origin = z.string().transform((text, context) => {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/` && !url.host.includes('*'))
    return url.origin;
  context.addIssue('expected an origin such as https://app.example.com, with no path and no wildcard');
  return z.NEVER;
});

const users = settings({
  issuers: list(registryName, 16),
  required: z.boolean().default(false),
  direct: z.boolean().default(true),
  claims: list(z.string().regex(/^[!-~]{1,256}$/, "expected a claim's name"), 32),
  origins: list(origin, 64),
  rateLimit: z.int().min(1).max(1_000_000_000).default(120),
  bytesPerDay: size.prefault('256Mi'),
}).superRefine(({ issuers, required, claims }, context) => {
  if (issuers.length === 0 && (required || claims.length > 0))
    context.addIssue({ code: 'custom', path: ['issuers'], message: 'must name at least one issuer' });
});

export type Users = z.output<typeof users>;

export const usersWithDefaults = (given: Partial<Users>): Users => users.parse(given);

const sandbox = settings({
  image: registryName.optional(),
  replicas: z.int().min(1).default(1),
  maxReplicas: z.int().min(1).optional(),
  scaleDownAfter: withinDay.optional(),
  concurrency: z.int().min(1).max(10_000).default(256),
  cpu: cores
    .refine((milliCpu) => milliCpu >= 50, 'is less than the 50m that Python needs to start')
    .prefault('500m'),
  memory: size
    .refine((bytes) => bytes >= 64e6, 'is too little for Python. Write a unit, as in 512Mi')
    .prefault('512Mi'),
  timeout: withinDay.prefault('5m'),
  queueTimeout: withinDay.prefault('5m'),
  settlingTime: withinDay.prefault('30s'),
  retries: z.int().min(0).max(10).default(0),
  idleAfter: z
    .union([z.literal('never'), duration], 'expected never, or a duration such as 10m')
    .default('never'),
}).superRefine(({ replicas, maxReplicas, concurrency }, context) => {
  const refuse = (message: string) => context.addIssue({ code: 'custom', path: ['maxReplicas'], message });
  if (maxReplicas === undefined) return;
  if (maxReplicas < replicas) refuse(`is less than sandbox.replicas, which is ${replicas}`);
  else if (maxReplicas > concurrency)
    refuse(`is more than sandbox.concurrency, which is ${concurrency}. Each sandbox needs at least one turn`);
});

export const manifestSchema = settings({
  name: registryName,
  tenant: registryName.optional(),
  steps: z.array(stepFile).min(1).max(64).default(['main.py']),
  agent: objectName.optional(),
  context: objectName.optional(),
  tools: section(z.record(label, section(agentTool))).optional(),
  extras: list(z.string().regex(/^[A-Za-z\d][\w.-]{0,127}$/, "expected an extra's name"), 64),
  durable: z.boolean().default(false),
  tokenBudget: z.int().min(1).optional(),
  env: section(z.record(variableName, variableValue)),
  a2a: section(a2a).optional(),
  mcp: section(settings({ tools: list(tool, 256).superRefine(uniqueBy('name')) })),
  users: section(users).optional(),
  calls: list(agentName, 256),
  schedules: list(schedule, 64).superRefine(uniqueBy('name')),
  sandbox: section(sandbox),
})
  .superRefine(({ users: customers, schedules, steps, agent, tools, context: maker }, context) => {
    const refuse = (key: string, message: string) =>
      context.addIssue({ code: 'custom', path: [key], message });
    if (customers?.required && schedules.length > 0)
      refuse('schedules', "cannot be used with users.required, because a schedule's task has no customer");
    if (agent && steps.join() !== 'main.py') refuse('steps', 'cannot be used with agent. Keep one of them');
    if (maker && !agent) refuse('context', 'is for an agent');
    if (tools && !agent)
      refuse('tools', 'is for the tools of an agent. Those for MCP clients go under mcp.tools');
  })
  .overwrite((manifest) => (manifest.agent ? { ...manifest, steps: [manifest.agent.file] } : manifest));

export type Manifest = z.output<typeof manifestSchema>;
