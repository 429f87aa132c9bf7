/** What a worker and a runner say to each other. A sandbox is hostile, so all that it says is checked. */
import type { BlobTicket, Manifest } from '@moim/registry';
import { LOG_LEVELS } from '@moim/tasks';
import { z } from 'zod';

export const PROTOCOL_VERSION = 1;

export interface StartCommand {
  type: 'start';
  /** One attempt at one turn. */
  key: string;
  fence: number;
  /** The first output that the worker does not have yet. */
  from: number;
  cancel: boolean;
  /** When the lease or the `queueTimeout` ends, on the runner's clock. It starts nothing after that. */
  notAfter: number;
  leaseMs: number;
  /** Run it in a process of its own, because one has died with it. */
  alone?: true;
}

/** Its body lists the files. A runner of the previous release knows only `lock`, `indexUrl` and the timeout. */
export interface InstallCommand {
  type: 'install';
  gatewayUrl: string;
  /** The stored one. With `build`, it is another platform's, and is only built from. */
  environment: BlobTicket | null;
  /** `pass` lets the sandbox store what it has built, and `egressAccount` reach the index until then. */
  build: { source: string; inputs: string[]; pass: string; egressAccount: string } | null;
  /** Whether the workflow is itself a Python project, with these extras. */
  isProject: boolean;
  extras: string[];
  /** Versions that a build must keep to. */
  lock: string | null;
  indexUrl: string | undefined;
  startTimeoutMs: number;
}

export interface LaunchCommand {
  type: 'launch';
  env: Record<string, string>;
  /** Values to mask. */
  secrets: string[];
  startTimeoutMs: number;
  plan: {
    steps: string[];
    /** With one, the only step is its file. */
    agent?: Manifest['agent'];
    context?: Manifest['context'];
    tools?: Manifest['tools'];
    durable: boolean;
    gatewayUrl: string;
    concurrency: number;
    timeoutMs: number;
    queueTimeoutMs?: number;
    outputBytes: number;
    memoryBytes: number;
  };
}

/** It tries these ports at `host`, which is the worker that asks. */
export interface ProbeCommand {
  type: 'probe';
  /** The phase that the sandbox is in. The answer repeats it. */
  phase: 'empty' | 'installed';
  host: string;
  allowed: number;
  forbidden: number[];
}

export type Command =
  | ProbeCommand
  | StartCommand
  | InstallCommand
  | LaunchCommand
  | { type: 'cancel' | 'forget'; key: string }
  | { type: 'detach'; key: string; fence: number }
  /** This many of the attempt's outputs are in PostgreSQL. A durable run waits for that before an effect. */
  | { type: 'committed'; key: string; outputs: number }
  | { type: 'stop'; taskId: string }
  | { type: 'ping'; sentAt: number }
  /** It finishes its turns and declines new ones, but does not exit. */
  | { type: 'retire' }
  | { type: 'end' };

export const challengeSchema = z.object({
  type: z.literal('challenge'),
  version: z.int(),
  nonce: z.string(),
  proof: z.string(),
});

const text = (most: number) => z.string().max(most);
const storable = (most: number) => text(most).refine((value) => !value.includes('\0'));

const statusSchema = z.object({
  type: z.literal('status'),
  bootId: z.string().regex(/^[\da-f]{32}$/),
  clock: z.number(),
  phase: z.enum(['empty', 'installing', 'installed', 'launching', 'ready', 'failed', 'draining']),
  retired: z.boolean().optional(),
  /** A runner of the previous release cannot. */
  canProbe: z.boolean().optional(),
  /** It hosts an agent whose framework makes durable runs. */
  hasDurableAgent: z.boolean().optional(),
  /** How many turns it runs or holds. */
  turns: z.int(),
  /** How long it has been ready with none. */
  idleMs: z.number(),
  /** Told while it is empty. Sandboxes of one image that say the same can run each other's packages. */
  platform: storable(128).nullish(),
  lock: storable(256 * 1024).nullable(),
  problem: z
    .object({
      message: text(8192),
      file: text(4096).optional(),
      line: z.int().optional(),
      detail: text(65_536).optional(),
    })
    .nullable(),
  /** Where a step has lately blocked the event loop, and so kept other turns waiting. */
  blockedAt: storable(512).nullish(),
  pingSentAt: z.number().optional(),
  orphans: z.array(text(128)).max(500).optional(),
});

export type RunnerStatus = z.output<typeof statusSchema>;

/** `unreachable`: not even the allowed port answers, so the silence of the others shows nothing. */
const findingSchema = z.enum(['confined', 'open', 'unreachable']);

export type Finding = z.output<typeof findingSchema>;

export const reportSchema = z.compile(
  z.discriminatedUnion('type', [
    statusSchema,
    z.object({ type: z.literal('output'), fence: z.int(), index: z.int() }),
    z.object({ type: z.literal('refused'), fence: z.int(), reason: z.enum(['stale', 'forgotten']) }),
    z.object({ type: z.literal('stopped'), taskId: text(36) }),
    z.object({ type: z.literal('probed'), phase: text(16), finding: findingSchema }),
    z.object({ type: z.literal('logs') }),
  ]),
);

export type Report = z.output<typeof reportSchema>;

export const logLinesSchema = z
  .array(
    z.object({
      taskId: z.uuid().nullable(),
      traceId: z.hex().length(32).nullish(),
      level: z.enum(LOG_LEVELS),
      text: text(20_000),
    }),
  )
  .max(250);

export type RunnerLogLine = z.output<typeof logLinesSchema>[number];
