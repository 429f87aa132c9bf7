/** Leaves one blob of each kind: an environment, a workflow's large file, an upload and a step's file. */
import { type Platform, python, textOf } from '@moim/testing/harness';
import { upload } from '@moim/testing/files';
import { z } from 'zod';

const STEP = python`
  import moim

  async def run(data):
      part = await moim.save_file("saved.txt", "saved")
      return {"text": str(len(open("large.txt").read())), "a2a_artifacts": [{"name": "file", "parts": [part]}]}
`;

export async function leaveFiles(moim: Platform) {
  const agent = await moim.deploy(STEP, {
    name: 'archive',
    files: {
      'ledger.py': '',
      'large.txt': 'x'.repeat(70_000),
      'requirements.txt': '# No package needs an index',
    },
  });
  const { url } = await upload(agent, 'sent.txt', 'sent');
  const task = await agent.send('', { parts: [{ url }] });
  const saved = z.object({ url: z.string() }).parse(task.artifacts?.at(-1)?.parts[0]);
  const contents = { [new URL(url).pathname]: 'sent', [new URL(saved.url).pathname]: 'saved' };
  const { workflowId, cardId, token } = agent;
  return { workflowId, cardId, token, contents, answer: textOf(task) };
}
