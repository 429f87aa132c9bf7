/** Follows a page of the manual as a reader would. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { writeFolder } from '@moim/testing';

export const blocksOf = (page: string) =>
  [...readFileSync(page, 'utf8').matchAll(/^```(\w+) ?(.*)\n([^]*?)^```$/gm)].map(
    ([, language, note, body]) => ({
      language,
      body,
      file: /title="(.*)"/.exec(note)?.[1],
      fails: note === 'fails',
    }),
  );

export async function shell(script: string, cwd: string, env: NodeJS.ProcessEnv, user = {}) {
  const child = spawn('/bin/bash', ['-euo', 'pipefail', '-c', `exec 2>&1\n${script}`], {
    cwd,
    env,
    ...user,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [output, [status]] = await Promise.all([text(child.stdout), once(child, 'close')]);
  return { status, output };
}

/** Writes each block that has a title, runs each `sh` block, and finds each line of a `text` block in what the last one printed. */
export async function follow(blocks: ReturnType<typeof blocksOf>, cwd: string, env: NodeJS.ProcessEnv) {
  let printed = '';
  for (const { language, body, file, fails } of blocks) {
    if (file) await writeFolder(cwd, { [file]: body });
    else if (language === 'sh') {
      // As in one terminal, a block's variables are there for the next.
      const script = `touch .shell; set -a; . ./.shell\n${body}\nexport -p > .shell`;
      const { status, output } = await shell(script, cwd, env);
      expect({ body, output, failed: status !== 0 }).toEqual({ body, output, failed: fails });
      printed = output;
    } else if (language === 'text') {
      for (const line of body.trim().split('\n'))
        expect(printed).toMatch(
          new RegExp(
            line
              .split('…')
              .map((part) => RegExp.escape(part))
              .join('.*'),
          ),
        );
    }
  }
}
