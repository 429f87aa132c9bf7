import { writeFile } from 'node:fs/promises';
import type { Command } from 'commander';
import { CliError, progress, result } from '../output';
import { answerOf, connect } from '../platform/admin-api';
import { hasCode } from '../text-file';
import { openHashes } from './disclosures';
import { readVerified } from './signature';
import { describeGaps, summaryOf } from './summary';

export interface EvidenceOptions {
  out?: string;
  disclosures?: string;
}

/** JSON leaves some control characters as they are, and the terminal's guard would then change the document. */
const asText = (value: object) =>
  JSON.stringify(value, null, 2).replace(
    /[\x7f-\x9f]/g,
    (control) => `\\u00${control.charCodeAt(0).toString(16)}`,
  );

async function save(path: string, value: object, mode?: number): Promise<void> {
  await writeFile(path, `${asText(value)}\n`, { flag: 'wx', mode }).catch((error: unknown) => {
    throw hasCode(error, 'EEXIST') ? new CliError(`${path} exists already, and is left as it is.`) : error;
  });
}

export async function issueEvidence(taskId: string, { out, disclosures }: EvidenceOptions): Promise<void> {
  const api = await connect();
  const params = { path: { taskId } };
  const document = await answerOf(api.POST('/api/admin/tasks/{taskId}/evidence', { params }));
  // After the document, so that they cover all of it although the task may be going on.
  if (disclosures !== undefined) {
    const opened = await answerOf(api.POST('/api/admin/tasks/{taskId}/evidence/disclosures', { params }));
    await save(disclosures, opened, 0o600);
  }
  if (out !== undefined) await save(out, document);
  for (const line of describeGaps(document.evidence)) progress(line);
  result(document, out === undefined ? asText(document) : `The evidence is in ${out}.`);
}

export function addEvidenceCommands(program: Command): void {
  program
    .command('evidence')
    .description('check what "moim tasks evidence" has signed')
    .command('verify')
    .description(
      'verify a document, with no login and no network. It fails if anything in it has been changed',
    )
    .argument('<FILE>')
    .requiredOption(
      '--keys <FILE>',
      "the installation's public keys for evidence, from a source that you trust",
    )
    .option('--disclosures <FILE>', "check these values against the document's hashes, and show them")
    .option('--value <JSON...>', 'find your own values in the document, with the salts in --disclosures')
    .action(async (file: string, options: { keys: string; disclosures?: string; value?: string[] }) => {
      const { keys, disclosures, value } = options;
      if (value && disclosures === undefined) throw new CliError('--value needs the salts in --disclosures.');
      const { evidence, keyId } = await readVerified(file, keys);
      const { opened = [], unrelated = 0 } =
        disclosures === undefined ? {} : await openHashes(evidence, disclosures, value);
      if (unrelated > 0)
        progress(`${unrelated} disclosures are for no hash in this document, and prove nothing.`);
      result({ keyId, evidence, opened }, summaryOf(evidence, keyId, opened));
    });
}
