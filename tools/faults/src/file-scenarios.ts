/** Tasks with a file, which the step reads and returns reversed. */
import { randomBytes } from 'node:crypto';
import { sha256 } from '@moim/testing/files';
import { present } from '@moim/testing/harness';
import { resultOf } from './caller';
import { REGULARS } from './customers';
import type { Observation, TaskFile } from './evidence';
import type { SeededRandom } from './seeded-random';
import type { Scenario, Session } from './session';

export const withFile = (random: SeededRandom) => ({
  pauseMs: 0,
  fileBytes: random.pick([1, 1000, 20_000, 300_000]),
});

/** Sends the file, and then downloads both it and the step's. */
export async function sendFile(session: Session): Promise<Observation> {
  const { history, caller } = session;
  const content = randomBytes(present(history.order.fileBytes, "the file's size"));
  const part = await caller.upload(content);
  const files: TaskFile[] = (history.files = [{ url: part.url, sha256: sha256(content), downloads: [] }]);
  session.attachments.push(part);

  const { task } = resultOf(await caller.call('SendMessage', session.params('first')));
  const seen = session.observe(task);
  if (seen.state === 'completed') {
    const returned = task.artifacts?.flatMap(({ parts }) => parts).find((each) => 'url' in each);
    const { url } = present(returned, "the step's file");
    files.push({ url, sha256: sha256(content.reverse()), downloads: [] });
  }
  for (const file of files) file.downloads.push(await caller.download(file.url));
  return seen;
}

async function fetchedByOthers(session: Session): Promise<void> {
  await sendFile(session);
  for (const { url } of session.history.files ?? [])
    await session.letOthersTry('a file', async (other) => (await other.download(url)) !== null);
}

export const FILE_SCENARIOS = {
  'sent and fetched': { weight: 3, workflow: 'teller', order: withFile, play: sendFile },
  'fetched by others': {
    weight: 1,
    workflow: 'teller',
    order: (random) => ({ ...withFile(random), customer: random.pick(REGULARS) }),
    play: fetchedByOthers,
  },
} satisfies Record<string, Scenario>;
