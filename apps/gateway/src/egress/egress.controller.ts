import { Database } from '@moim/database';
import { parseJson, ProtocolError } from '@moim/protocol';
import { type EgressCaller, findEgressCaller, nameOf } from '@moim/registry';
import {
  bearerOf,
  bytesOf,
  type EgressRefusal,
  egressReport,
  type EgressTerms,
  Passes,
  SETTINGS,
} from '@moim/service';
import { appendLogs } from '@moim/tasks';
import { count } from '@moim/telemetry';
import { Controller, Get, HttpCode, Inject, Post, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import type { GatewaySettings } from '../settings';

/** A step that retries in a loop must not push the rest out of its workflow's log. */
const QUIET_MS = 60_000;
const MOST_LINES_WHILE_QUIET = 60;

/**
 * The egress proxy has no key and no database. It asks here with the account that a sandbox has shown it, so it can
 * learn and report no more than that sandbox could itself.
 */
@Controller('sandbox/egress')
export class EgressController {
  private readonly logged = new LRUCache<number, Set<string>>({ max: 10_000, ttl: QUIET_MS });

  constructor(
    @Inject(SETTINGS) private readonly settings: GatewaySettings,
    private readonly database: Database,
    private readonly passes: Passes,
  ) {}

  @Get()
  async terms(@Req() request: FastifyRequest): Promise<EgressTerms> {
    const { tenant, isBuilding } = await this.callerOf(request);
    const { allow, tenants, packageIndex } = this.settings.MOIM_EGRESS_RULES;
    return {
      rules: [...allow, ...(tenants.get(tenant) ?? []), ...(isBuilding ? packageIndex : [])],
      mostConnections: this.settings.MOIM_MAX_EGRESS_CONNECTIONS,
    };
  }

  @Post('refusals')
  @HttpCode(204)
  async report(@Req() request: FastifyRequest): Promise<void> {
    const { workflowId, revision, tenant, workflow } = await this.callerOf(request);
    const { data: refusals } = egressReport.safeParse(parseJson(bytesOf(request), 2));
    if (!refusals) throw new ProtocolError('invalid-params', 'The body is not a list of refusals.');
    for (const { reason, times } of refusals)
      count('egressRefusals', { workflow: nameOf({ tenant, name: workflow }), egressReason: reason }, times);

    const lines = refusals
      .filter((refusal) => this.isNews(workflowId, refusal))
      .map(({ target, detail }) => `The egress proxy did not connect to ${target}: ${detail}.`)
      .map((text) => ({ revision, taskId: null, level: 'warning' as const, text }));
    if (lines.length > 0) await appendLogs(this.database.queries, workflowId, lines);
  }

  private isNews(workflowId: number, { target, reason }: EgressRefusal): boolean {
    const said = this.logged.get(workflowId) ?? new Set();
    if (said.size === 0) this.logged.set(workflowId, said);
    if (said.size >= MOST_LINES_WHILE_QUIET || said.has(`${target} ${reason}`)) return false;
    said.add(`${target} ${reason}`);
    return true;
  }

  private async callerOf(request: FastifyRequest): Promise<EgressCaller> {
    const caller = await findEgressCaller(this.database.queries, this.passes, bearerOf(request) ?? '');
    if (!caller) throw new ProtocolError('unauthenticated', "The account is not a running sandbox's.");
    return caller;
  }
}
