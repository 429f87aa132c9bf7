import { z } from 'zod';
import { problemSchema, timestamp } from '../api/responses';
import { deploymentSchema } from '../deployments/deployments.schema';

const externalSchema = z.object({
  cardUrl: z.string(),
  url: z.string().describe('Where it is called'),
  protocol: z.string().describe('The binding and the A2A version'),
  credentialHeader: z.string().optional(),
  listed: z.boolean(),
  concurrency: z.int(),
  timeoutMs: z.int(),
  users: z
    .object({
      audience: z.string(),
      issuers: z.array(z.string()),
      required: z.boolean(),
      direct: z.boolean(),
    })
    .optional(),
  health: z.enum(['healthy', 'unhealthy']).describe('By the latest check of its card, and the latest call'),
  problem: z.string().nullable(),
  cardProblem: z.string().nullable().describe('Why its card could not be read'),
  checkedAt: timestamp,
  version: z.int(),
});

export const workflowSchema = z.object({
  id: z.int(),
  name: z.string(),
  tenant: z.string(),
  state: z
    .enum(['serving', 'deploying', 'stopped', 'failed', 'saved'])
    .describe('`failed`: no revision has ever served. `saved`: none has been deployed'),
  paused: z.boolean().describe('Its queue takes messages, and starts no turn'),
  external: externalSchema.nullable().describe('Set for an agent that runs elsewhere'),
  revision: z.int().nullable().describe('The one that serves, or served last'),
  rolledBackFrom: z.int().nullable().describe('A later revision that had served before a rollback'),
  cardId: z.int().nullable(),
  url: z.string().nullable().describe("The agent's base URL, when it is exposed"),
  mcpUrl: z.string().nullable().describe('Where its MCP tools are, when it has any'),
  streams: z.boolean().describe('Whether its card offers streaming'),
  backlog: z.object({ waiting: z.int(), running: z.int(), oldestWaitSeconds: z.number() }),
  sandbox: z.object({
    health: z
      .enum(['healthy', 'degraded', 'starting', 'unhealthy', 'asleep', 'none'])
      .describe('`degraded`: see `blockedAt`. `asleep`: the next message starts it'),
    ready: z.int(),
    maxReplicas: z.int().nullable().describe('Set if the number of its sandboxes follows the load'),
    isolated: z.boolean().describe('False when its steps run as plain processes, without bubblewrap'),
    problem: problemSchema.nullable(),
    blockedAt: z
      .string()
      .nullable()
      .describe('The file and line of a call that has kept other turns waiting in the last ten minutes'),
  }),
  managedBy: z.string().nullable().describe('The source that declares it, and undoes changes made by hand'),
  testRuns: z.array(z.int()).describe('The revisions that run as tests'),
  latestDeployment: deploymentSchema.nullable(),
});

export type WorkflowView = z.input<typeof workflowSchema>;
