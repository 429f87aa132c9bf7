import { Database } from '@moim/database';
import { ProtocolError } from '@moim/protocol';
import { Passes } from '@moim/service';
import { findReadableFiles, listFileOwners, type StoredFile } from '@moim/tasks';
import { Injectable } from '@nestjs/common';
import { validate as isUuid } from 'uuid';
import { AccessCheck } from '../access/access-check';
import { type Credentials, stepTaskIdOf } from '../access/principal';

const notFound = () => new ProtocolError('task-not-found', 'There is no file of yours with that id.');

/** A file's URL names no agent, so that it stays the same when the file is passed from one to another. */
@Injectable()
export class FileAccess {
  constructor(
    private readonly database: Database,
    private readonly accessCheck: AccessCheck,
    private readonly passes: Passes,
  ) {}

  /**
   * Someone else's is not found, like one that does not exist. `pass` is from the URL that an external agent got.
   * `workflowId` is where the credentials were admitted, unless a pass was enough.
   */
  async open(
    id: string,
    pass: unknown,
    credentials: Credentials,
    address: () => string,
  ): Promise<{ file: StoredFile; workflowId?: number }> {
    if (!isUuid(id)) throw notFound();
    const { queries } = this.database;
    const [lentTo, lentId] = this.passes.read('file', String(pass))?.split(' ') ?? [];
    const taskId = lentId === id ? lentTo : stepTaskIdOf(credentials);
    if (taskId !== undefined) {
      const [file] = await findReadableFiles(queries, [id], { taskId });
      if (file) return { file };
      if (credentials.token === undefined && !credentials.isDirect) throw notFound();
    }
    const scope = await this.accessCheck.admitAsOneOf(
      () => listFileOwners(queries, id),
      credentials,
      address,
    );
    const [file] = scope ? await findReadableFiles(queries, [id], { scope, taskId }) : [];
    if (!file) throw notFound();
    return { file, workflowId: scope?.workflowId };
  }
}
