import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { CliError } from '../output';

const manifest = (name: string) => `name: ${JSON.stringify(name)}
a2a: # With this section the workflow is an A2A agent.
  description: Repeats what it is told
`;

const STEP = `async def run(data):
    # memory is kept for the whole conversation, across restarts and deploys.
    memory = data["memory"]
    memory["messages"] = memory.get("messages", 0) + 1
    print("message", memory["messages"], "of this conversation")  # "moim logs" shows it
    return {"text": f"You said: {data['question']}"}
`;

export async function initFolder(folder: string, folderName: string) {
  const words = folderName.normalize().match(/[\p{L}\p{N}]+/gu) ?? ['agent'];
  const name = Array.from(words.join('-')).slice(0, 63).join('');
  const files = { 'moim.yaml': manifest(name), 'main.py': STEP };
  const taken = [...Object.keys(files), 'moim.yml'].find((file) => existsSync(join(folder, file)));
  if (taken)
    throw new CliError(`${join(folder, taken)} already exists, and is left as it is. Choose another folder.`);

  await mkdir(folder, { recursive: true }).catch(() => {
    throw new CliError(`${folder} is not a folder that you can write to.`);
  });
  for (const [file, content] of Object.entries(files))
    await writeFile(join(folder, file), content, { flag: 'wx' });
  return { name, folder: resolve(folder), files: Object.keys(files) };
}
