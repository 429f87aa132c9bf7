import { z } from 'zod';
import { problemSchema } from '../api/responses';
import { deploymentSchema } from '../deployments/deployments.schema';

export const workflowSchema = z.object({
  id: z.int(),
  name: z.string(),
  tenant: z.string(),
  state: z
    .enum(['serving', 'deploying', 'stopped', 'failed'])
    .describe('`failed`: no revision has ever served'),
  revision: z.int().nullable().describe('The one that serves, or served last'),
  cardId: z.int().nullable(),
  url: z.string().nullable().describe("The agent's base URL, when it is exposed"),
  mcpUrl: z.string().nullable().describe('Where its MCP tools are, when it has any'),
  streams: z.boolean().describe('Whether its card offers streaming'),
  backlog: z.object({ waiting: z.int(), running: z.int(), oldestWaitSeconds: z.number() }),
  sandbox: z.object({
    health: z
      .enum(['healthy', 'starting', 'unhealthy', 'asleep', 'none'])
      .describe('`asleep`: the next message starts it'),
    ready: z.int(),
    problem: problemSchema.nullable(),
  }),
  latestDeployment: deploymentSchema.nullable(),
});

export type WorkflowView = z.input<typeof workflowSchema>;
