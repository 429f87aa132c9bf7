/** Checks values against the hashes in a verified document. */
import { hash as hashOf } from 'node:crypto';
import { canonicalJson, SALT_LENGTH } from '@moim/admin-client';
import { parseExactJson } from '@moim/protocol/numbers';
import { z } from 'zod';
import { CliError } from '../output';
import type { Evidence } from './signature';
import { readStrictJson } from './strict-json';

const fileSchema = z.object({
  disclosures: z.array(
    z.object({ hash: z.string(), salt: z.hex().length(SALT_LENGTH), value: z.string().optional() }),
  ),
});

export interface Opened {
  /** Where the document has the hash. */
  place: string;
  /** As JSON. */
  value: string;
}

type Place = [hash: string | null | undefined, place: string];

function placesInTask({ id, workflow, details }: Evidence['tasks'][number]): Place[] {
  const inTask = `in ${workflow} ${id}`;
  const ofEffects = (details?.effects ?? []).flatMap((effect): Place[] => {
    const title = `${effect.kind} ${effect.name}${effect.occurrence > 1 ? ` #${effect.occurrence}` : ''} ${inTask}`;
    const roleOf = (value: string | undefined, event: string) =>
      value === effect.arguments ? 'arguments' : value === effect.result ? 'result' : `event ${event}`;
    return effect.events.map(({ event, value }) => [value, `${roleOf(value, event)} of the ${title}`]);
  });
  const ofApprovals = (details?.approvals ?? []).flatMap(({ id: approval, request, decisions }): Place[] => [
    [request, `request of the approval ${approval} ${inTask}`],
    ...decisions.map(({ member, comment }): Place => [
      comment,
      `comment of ${member} on the approval ${approval}`,
    ]),
  ]);
  return [...ofApprovals, ...ofEffects];
}

const placesIn = ({ customers, tasks }: Evidence) =>
  new Map([
    ...customers.map(({ issuer, subject }): Place => [subject, `customer of ${issuer}`]),
    ...tasks.flatMap(placesInTask),
  ]);

const opens = ({ hash, salt }: { hash: string; salt: string }, value: string) =>
  hash === `sha256:${hashOf('sha256', salt + value)}`;

/** A shell takes the quotes off a text, and a subject may look like a number. So both readings are tried. */
function readingsOf(given: string): string[] {
  try {
    return [canonicalJson(parseExactJson(given)), JSON.stringify(given)];
  } catch {
    return [JSON.stringify(given)];
  }
}

/** With `values`, it finds the place of each. Without, it checks and returns those that the file itself has. */
export async function openHashes(evidence: Evidence, path: string, values: string[] | undefined) {
  const { data, error } = fileSchema.safeParse(await readStrictJson(path));
  if (!data)
    throw new CliError(
      `${path} is not a file of disclosures: see ${z.core.toDotPath(error.issues[0]?.path ?? [])}.`,
    );
  const places = placesIn(evidence);
  const known = data.disclosures.flatMap((each) => {
    const place = places.get(each.hash);
    return place === undefined ? [] : { ...each, place };
  });
  if (known.length === 0 && data.disclosures.length > 0)
    throw new CliError(`${path} opens no hash of this document. It is for another task.`);

  const disclosed = known.flatMap(({ value, ...each }): Opened[] => {
    if (value === undefined) return [];
    if (opens(each, value)) return [{ place: each.place, value }];
    throw new CliError(`${path} has been changed: its value does not match the hash of the ${each.place}.`);
  });
  const found = values?.flatMap((given) => {
    const matches = readingsOf(given).flatMap((value) =>
      known.filter((each) => opens(each, value)).map(({ place }): Opened => ({ place, value })),
    );
    if (matches.length === 0) throw new CliError(`No hash that ${path} has a salt for is that of ${given}`);
    return matches;
  });
  return { opened: found ?? disclosed, unrelated: data.disclosures.length - known.length };
}
