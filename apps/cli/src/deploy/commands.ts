import { basename, relative, resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { wholeNumber } from '../arguments';
import { progress, reportFailure, result } from '../output';
import { type AdminApi, connect } from '../platform/admin-api';
import { deployFolder, saveFolder } from './deploy';
import { readEnvFile } from './env-file';
import { initFolder } from './init';
import { reportServing } from './rollout';
import { readIgnoreRules } from './workflow-folder';

interface DeployOptions {
  envFile?: string;
  watch?: boolean;
  base?: number;
}

/** An editor's save is often several writes. */
const SETTLE_MS = 200;

const baseOption = () =>
  new Option(
    '--base <REVISION>',
    'refuse if someone has saved a later revision than this; 0 for a new workflow',
  ).argParser(wholeNumber(0, 2 ** 31 - 1));

async function deploy(api: AdminApi, folder: string, { envFile, base }: DeployOptions): Promise<void> {
  const secrets = envFile === undefined ? {} : await readEnvFile(envFile);
  reportServing(
    await deployFolder(api, folder, { secrets, envFile, baseRevision: base, onProgress: progress }),
  );
}

/** A change does not wait for the deploy before it, which may hang on the very line that was fixed. */
async function deployOnChange(api: AdminApi, folder: string, options: DeployOptions): Promise<void> {
  const { watch } = await import('chokidar');
  const envFile = options.envFile && resolve(options.envFile);
  const isIgnored = await readIgnoreRules(folder);
  const again = () => void deploy(api, folder, options).catch(reportFailure);
  let timer: NodeJS.Timeout | undefined;
  watch([resolve(folder), envFile ?? []].flat(), {
    ignoreInitial: true,
    ignored: (path, stats) =>
      path !== envFile && isIgnored(relative(folder, path), stats?.isDirectory() === true),
  })
    .on('error', reportFailure)
    .on('ready', () => {
      progress(`Watching ${folder}. Ctrl-C stops watching, and the workflow goes on serving.`);
      again();
    })
    .on('all', () => {
      clearTimeout(timer);
      timer = setTimeout(again, SETTLE_MS);
    });
}

export function addDeployCommands(program: Command): void {
  program
    .command('init')
    .description('write a working workflow to start from')
    .argument('<DIR>')
    .action(async (folder: string) => {
      const made = await initFolder(folder, basename(resolve(folder)));
      result(made, `Wrote ${made.files.join(' and ')} to ${folder}. "moim deploy" on that folder starts it.`);
    });

  program
    .command('deploy')
    .description('deploy a folder, and wait until it serves')
    .argument('<DIR>')
    .option('--env-file <F>', "a file of NAME=value lines, which become the workflow's secrets")
    .option('--watch', 'deploy again whenever a file changes')
    .addOption(baseOption().conflicts('watch'))
    .action(async (folder: string, options: DeployOptions) => {
      await (options.watch ? deployOnChange : deploy)(await connect(), folder, options);
    });

  program
    .command('save')
    .description('store a folder as a revision, to test and compare before it is deployed')
    .argument('<DIR>')
    .option('--env-file <F>', 'the file that you give to deploy, which is left out here too')
    .addOption(baseOption())
    .action(async (folder: string, { envFile, base }: DeployOptions) => {
      const options = { envFile, baseRevision: base, onProgress: progress };
      const saved = await saveFolder(await connect(), folder, options);
      result(saved, `The folder is revision ${saved.revision}. Nothing that serves has changed.`);
    });
}
