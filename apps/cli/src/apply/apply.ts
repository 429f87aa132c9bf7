import { join, relative, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isJsonObject } from '@moim/protocol';
import { throughOutages } from '../deploy/rollout';
import { type Listing, listFolder, readLimits, uploadLargeFiles } from '../deploy/upload';
import { readWorkflowFolder } from '../deploy/workflow-folder';
import { CliError, progress } from '../output';
import { type AdminApi, answerOf } from '../platform/admin-api';
import { holdsDeclarationOrSecret, isYamlOrJson } from './declaration-files';
import type { Input } from './input';
import { isLeftOver, type Outcome } from './report';

const POLL_MS = 500;

interface Terms {
  source: string;
  tenant?: string;
  adopt: boolean;
}

export const isUnsettled = ({ state }: Outcome) =>
  ['progressing', 'waiting', 'failed', 'refused'].includes(state);

/** Access that was withdrawn in Git must end even if some deploy fails. */
const isAccess = ({ id }: Outcome) => /^(TenantRole|Grant) /.test(id);

/** Leaves out the input, and the declarations and Secrets that lie beside it, such as another stage's. */
async function listCode(
  folder: string,
  limits: Parameters<typeof listFolder>[1],
  input: string[],
): Promise<Listing> {
  const leftOut = [...input];
  for (const { path, source } of await readWorkflowFolder(folder, limits, input)) {
    if (![path, source].some(isYamlOrJson) || !(await holdsDeclarationOrSecret(source))) continue;
    progress(
      `${relative('.', join(folder, path))} holds a Secret or a declaration, and is left out of the code.`,
    );
    leftOut.push(source);
  }
  return listFolder(folder, limits, leftOut);
}

/** One input on its way to admin-api. */
export class Application {
  private readonly shown = new Map<string, string>();

  private constructor(
    private readonly api: AdminApi,
    private readonly terms: Terms,
    private readonly documents: { content: unknown; listing?: Listing }[],
  ) {}

  /** Reads the workflows' folders, and uploads nothing yet. */
  static async of(api: AdminApi, { documents, files }: Input, terms: Terms): Promise<Application> {
    const limits = await readLimits(api);
    const listed = [];
    for (const document of documents) {
      const { content } = document;
      const folder = content.kind === 'Workflow' && isJsonObject(content.spec) && content.spec.folder;
      const listing =
        typeof folder === 'string' && folder !== ''
          ? await listCode(resolve(document.folder, folder), limits, files).catch((error: unknown) => {
              if (!(error instanceof CliError)) throw error;
              throw new CliError(`${document.placeOf('spec.folder')}: ${error.message}`);
            })
          : undefined;
      // The folders share one request.
      limits.inlineBytes = listing?.room ?? limits.inlineBytes;
      listed.push({ content, listing });
    }
    return new Application(api, terms, listed);
  }

  async plan(): Promise<Outcome[]> {
    return (await answerOf(this.api.POST('/api/admin/declarations/plan', { body: this.body() }))).outcomes;
  }

  /** Workflows and tenants are pruned last, and only if all else has worked: one of them may be what a new one replaces. */
  async apply(doomed: Outcome[], timeoutMs: number): Promise<Outcome[]> {
    const deadline = Date.now() + timeoutMs;
    let outcomes = await this.round(doomed.filter(isAccess), false);
    const pruned = outcomes.filter((each) => isLeftOver(each) && each.state !== 'planned');
    while (
      Date.now() < deadline &&
      ((await this.upload(outcomes)) || outcomes.some(({ state }) => state === 'progressing'))
    ) {
      await sleep(POLL_MS);
      outcomes = await throughOutages(() => this.round([], true));
    }
    const rest = doomed.filter((each) => !isAccess(each));
    if (rest.length > 0 && ![...outcomes, ...pruned].some(isUnsettled))
      outcomes = await this.round(rest, true);
    return [...outcomes.filter(({ id }) => !pruned.some((each) => each.id === id)), ...pruned];
  }

  private async round(prune: Outcome[], follow: boolean): Promise<Outcome[]> {
    const body = { ...this.body(), prune: prune.map(({ id }) => id), follow };
    const { outcomes } = await answerOf(this.api.POST('/api/admin/declarations/apply', { body }));
    for (const { id, state, message } of outcomes) {
      if (state === 'progressing' && this.shown.get(id) !== message) progress(`${id}: ${message}`);
      this.shown.set(id, message);
    }
    return outcomes;
  }

  /** False if no workflow waits for its large files. */
  private async upload(outcomes: Outcome[]): Promise<boolean> {
    for (const { document, tenant, missingFiles } of outcomes) {
      const listing = document === null ? undefined : this.documents[document]?.listing;
      if (listing && tenant !== null && missingFiles)
        await uploadLargeFiles(this.api, listing, { tenant, missing: missingFiles }, progress);
    }
    return outcomes.some(({ missingFiles }) => missingFiles);
  }

  private body() {
    return {
      ...this.terms,
      documents: this.documents.map(({ content, listing }) => ({ content, folder: listing?.files })),
    };
  }
}
