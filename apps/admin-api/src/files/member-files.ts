import { ContentError, Transfers } from '@moim/blobs';
import { Database, type Executor } from '@moim/database';
import { chargeStorage, findWorkflows, readStorageUse, refusal, type Workflow } from '@moim/registry';
import { bearerIn, contentTypeOf, headerOf } from '@moim/service';
import {
  factsOfUpload,
  Files,
  findCustomerId,
  findReadableFiles,
  listFileOwners,
  NO_CUSTOMER,
  type StoredFile,
} from '@moim/tasks';
import { Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { decodeJwt } from 'jose';
import { type Actor, may } from '../access/actor';
import { eventAt, record } from '../audit/audit-log';

const callerOf = ({ name }: Actor) => `member:${name}`;
const noRoom = () =>
  new ContentError('quota', "The file does not fit into the tenant's quota for stored bytes.");

/** The token is not verified here. The upload stays the member's, and only a message whose token is verified can use it. */
function customerOf(executor: Executor, request: FastifyRequest): string | Promise<string> {
  const header = headerOf(request, 'moim-user-token');
  if (header === undefined) return NO_CUSTOMER;
  try {
    const { iss, sub } = decodeJwt(bearerIn(header) ?? header);
    return findCustomerId(executor, String(iss), String(sub));
  } catch {
    throw refusal('invalid', { cause: 'is not a JWT' }).at('Moim-User-Token');
  }
}

/** The files of tasks, for members: as callers themselves, or as those who may read conversations. */
@Injectable()
export class MemberFiles {
  constructor(
    private readonly database: Database,
    private readonly files: Files,
    private readonly transfers: Transfers,
  ) {}

  async upload(actor: Actor, { id: workflowId, tenantId }: Workflow, name: string, reply: FastifyReply) {
    const facts = factsOfUpload(name, contentTypeOf(reply.request));
    const content = this.transfers.receive(reply, tenantId);
    const { storedBytes, storageQuota } = await readStorageUse(this.database.queries, tenantId);
    if (storedBytes + (content.size ?? 0) > (storageQuota ?? Infinity)) throw noRoom();
    const customerId = await customerOf(this.database.queries, reply.request);
    const scope = { tenantId, workflowId, caller: callerOf(actor), customerId };
    const file = await this.files.upload(scope, facts, content, async (transaction, { size }) => {
      if (!(await chargeStorage(transaction, tenantId, size))) throw noRoom();
    });
    return this.files.partOf(file);
  }

  async open(actor: Actor, id: string): Promise<StoredFile> {
    const { queries } = this.database;
    const listed = await listFileOwners(queries, id);
    const workflows = await findWorkflows(
      queries,
      listed.map(({ workflowId }) => workflowId),
    );
    const owners = listed.flatMap((owner) => {
      const workflow = workflows.get(owner.workflowId);
      return workflow ? { ...owner, workflow } : [];
    });
    const own = owners.find(
      ({ caller, workflow: { tenant, testOf } }) =>
        caller === callerOf(actor) &&
        may(actor, testOf === null ? 'a2a_agent:call' : 'workflow:write', tenant),
    );
    const scope =
      own ??
      owners.find(({ taskId, workflow }) => taskId && may(actor, 'conversation:read', workflow.tenant));
    const [file] = scope ? await findReadableFiles(queries, [id], { scope }) : [];
    if (!scope || !file) throw refusal('no-file');
    if (!own)
      await record(
        queries,
        actor,
        eventAt(scope.workflow, 'conversation.read', { task: scope.taskId, file: id }),
      );
    return file;
  }
}
