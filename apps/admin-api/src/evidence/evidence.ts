import { randomUUID } from 'node:crypto';
import { canonicalJson, EVIDENCE_TYPE } from '@moim/admin-client';
import { Database } from '@moim/database';
import { refusal } from '@moim/registry';
import { SETTINGS } from '@moim/service';
import { ensureEvidenceSecret } from '@moim/tasks';
import { Inject, Injectable } from '@nestjs/common';
import { FlattenedSign } from 'jose';
import { type Actor, may } from '../access/actor';
import type { Permission } from '../access/permissions';
import { type AuditEvent, eventAt, record } from '../audit/audit-log';
import type { AdminSettings } from '../settings';
import { SigningKeys } from '../signing-keys/signing-keys';
import { type CaseFile, readCaseFile } from './case-file';
import { Commitments } from './commitments';
import type { Evidence } from './evidence.schema';
import { statementOf } from './statement';

/** Makes a task's signed document, and the disclosures that open its hashes. Neither is stored. */
@Injectable()
export class EvidenceDesk {
  constructor(
    @Inject(SETTINGS) private readonly settings: AdminSettings,
    private readonly database: Database,
    private readonly keys: SigningKeys,
  ) {}

  async issue(actor: Actor, taskId: string) {
    const { alg, kid, key } = await this.keys.forEvidence();
    const issuedAt = new Date().toISOString();
    const { file, statement } = await this.prepare(actor, taskId, 'audit:read');
    const evidence: Evidence = {
      version: 1,
      id: randomUUID(),
      installation: this.settings.MOIM_PUBLIC_URL,
      issuedAt,
      issuedTo: actor.name,
      taskId,
      ...statement,
    };
    const jws = await new FlattenedSign(Buffer.from(canonicalJson(evidence)))
      .setProtectedHeader({ alg, typ: EVIDENCE_TYPE, kid })
      .sign(key);
    await this.audit(actor, file, 'evidence.issue', { task: taskId, evidence: evidence.id });
    return { evidence, signature: `${jws.protected}..${jws.signature}` };
  }

  /** A salt lets its holder try values, so it is given only to those who may read the value. */
  async disclose(actor: Actor, taskId: string) {
    const { file, commitments } = await this.prepare(actor, taskId, 'conversation:read');
    await this.audit(actor, file, 'conversation.read', { task: taskId, disclosures: true });
    return { disclosures: [...commitments.disclosures.values()] };
  }

  private async prepare(actor: Actor, taskId: string, permission: Permission) {
    const secret = await ensureEvidenceSecret(this.database.queries, taskId);
    const file = await this.database.transaction((transaction) =>
      readCaseFile(transaction, taskId, (tenant) => may(actor, permission, tenant)),
    );
    if (secret === undefined || !file.ownIds.has(taskId)) throw refusal('no-task');
    const commitments = new Commitments(secret);
    return { file, commitments, statement: statementOf(file, commitments) };
  }

  /** Each workflow's tenant learns that its tasks were read. */
  private audit(actor: Actor, file: CaseFile, action: AuditEvent['action'], details: AuditEvent['details']) {
    const read = file.relatives.filter(({ id }) => file.ownIds.has(id));
    const workflows = new Set(read.flatMap(({ workflowId }) => file.workflows.get(workflowId) ?? []));
    return this.database.transaction(async (transaction) => {
      for (const workflow of workflows) await record(transaction, actor, eventAt(workflow, action, details));
    });
  }
}
