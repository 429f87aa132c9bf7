/** Changes the source of a small CLI, which has one command for each kind of break. */
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { writeFolder } from '@moim/testing';
import { readOutputs } from '../outputs/outputs';
import { findOutputBreaks } from './breaks';

const OUTPUT = `
  export function result(value: unknown) { console.log(value); }
  export function reportFailure(message: string) { result({ error: { message } }); }
`;

/** Of `«released¦changed»`, each version has one. */
const MAIN = `
  import { program } from 'commander';
  import { result } from './output';

  program.name('moim');
  const of = <Type>() => ({}) as Type;
  const report = (facts: object) => result({ state: 'done', ...facts });
  const shared = (name: string, action: () => void) => program.command(name).action(() => action());

  program.command('renamed').action(() => result({ «id¦key»: 1 }));
  program.command('nested').action(() => result([{ task: { id: «1¦'1'» } }]));
  program.command('optional').action(() => result(of<{ url«¦?»: string }>()));
  program.command('nullable').action(() => result(of<{ url: string«¦ | null» }>()));
  program.command('words').action(() => result(of<{ state: 'open'« | 'closed'¦» }>()));
  program.command('wrapped').action(() => result(«[1]¦{ items: [1] }»));
  program.command('spread').action(() => report({ «revision: 1¦» }));
  program.command('«removed¦other»').action(() => result({}));
  shared('first', () => result({ «id: 1¦» }));
  shared('second', () => result(of<{ id: number; state: 'open'«¦ | 'closed'; more: string» }>()));
  await program.parseAsync();
`;

const checkout = mkdtempSync(join(tmpdir(), 'moim-outputs-'));
afterAll(() => rmSync(checkout, { recursive: true }));
symlinkSync(resolve('node_modules'), join(checkout, 'node_modules'));

async function outputsOf(version: '$1' | '$2', output: string) {
  const compilerOptions = { strict: true, module: 'preserve', lib: ['es2022'], types: [] };
  await writeFolder(checkout, {
    'package.json': '{ "type": "module" }',
    'tsconfig.base.json': JSON.stringify({ compilerOptions }),
    'apps/cli/src/main.ts': MAIN.replace(/«(.*?)¦(.*?)»/g, version),
    'apps/cli/src/output.ts': output,
  });
  return readOutputs(checkout);
}

test('the check names each break of --json at its own command, and lets additions through', async () => {
  const released = await outputsOf('$1', OUTPUT);
  const changed = await outputsOf('$2', OUTPUT.replace('{ message }', '{ text: message }'));
  expect(findOutputBreaks(released, changed)).toEqual([
    'moim --json.error.message is gone',
    'moim renamed --json.id is gone',
    'moim nested --json[].task.id has another type',
    'moim optional --json.url may now be absent',
    'moim nullable --json.url has another type',
    'moim words --json.state has lost a value',
    'moim wrapped --json has another type',
    'moim spread --json.revision is gone',
    'moim removed --json is gone',
    'moim first --json.id is gone',
  ]);
});
