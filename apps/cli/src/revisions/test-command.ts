import { randomUUID } from 'node:crypto';
import type { Command } from 'commander';
import { positiveNumber } from '../arguments';
import { failureOf, followRollout } from '../deploy/rollout';
import { fileOption, partsOf } from '../files/attaching';
import { saveFiles, saveOption } from '../talk/saving';
import { CliError, progress, result } from '../output';
import {
  type AdminApi,
  answerOf,
  nameOf,
  openWorkflow,
  waitWithoutLimit,
  type Workflow,
} from '../platform/admin-api';
import { reportReply, showReply } from '../talk/reply';
import { latestRevisionOf } from './commands';

interface Options {
  revision?: number;
  task?: string;
  context?: string;
  file?: string[];
  save?: string;
  end?: boolean;
}

const TEST = '/api/admin/workflows/{workflowId}/test-runs/{revision}';

interface Params {
  path: { workflowId: number; revision: number };
}

async function start(api: AdminApi, params: Params): Promise<void> {
  const asked = await answerOf(api.PUT(TEST, { params }));
  const run = await followRollout(asked, () => answerOf(api.GET(TEST, { params })), progress);
  if (run.state === 'failed') throw failureOf(run, 'did not start');
}

async function end(api: AdminApi, { id: workflowId }: Workflow, revisions: number[]): Promise<void> {
  for (const revision of revisions)
    await answerOf(api.DELETE(TEST, { params: { path: { workflowId, revision } } }));
  result({ revisions }, `Test runs ended: ${revisions.length}.`);
}

async function test(reference: string, text: string | undefined, options: Options): Promise<void> {
  if ((text === undefined && !options.file) === (options.end === undefined))
    throw new CliError('Give a TEXT to send, or else --end.');
  const { api, workflow } = await openWorkflow(reference);
  if (options.end)
    return end(api, workflow, options.revision === undefined ? workflow.testRuns : [options.revision]);

  const revision = options.revision ?? (await latestRevisionOf(api, workflow));
  const params = { path: { workflowId: workflow.id, revision } };
  await start(api, params);
  await waitWithoutLimit();
  const ids = { taskId: options.task, contextId: options.context };
  const parts = await partsOf(text, options.file, (name, bytes) =>
    answerOf(api.POST(`${TEST}/files`, { params: { ...params, query: { name } }, ...bytes })),
  );
  const body = { message: { messageId: randomUUID(), role: 'ROLE_USER', parts, ...ids } };
  const began = performance.now();
  const { task } = await answerOf(api.POST(`${TEST}/messages`, { params, body }));
  const durationMs = Math.round(performance.now() - began);
  const reply = showReply(task, '');
  const saved = options.save === undefined ? undefined : await saveFiles(api, reply, options.save);
  progress(
    `That took ${durationMs} ms. "moim logs ${nameOf(workflow)} --test ${revision}" shows what it printed.`,
  );
  reportReply(reply, `moim test ${nameOf(workflow)} TEXT --revision ${revision}`, {
    revision,
    durationMs,
    saved,
  });
}

export function addTestCommand(program: Command): void {
  program
    .command('test')
    .description(
      'send a message to a saved revision, in a sandbox of its own. Live traffic and the card are left alone',
    )
    .argument('<WORKFLOW>')
    .argument('[TEXT]')
    .option('--revision <N>', 'by default the latest', positiveNumber)
    .option('--task <ID>', 'answer a task that waits for input')
    .option('--context <ID>', 'the conversation (default: a new one)')
    .addOption(fileOption())
    .addOption(saveOption())
    .option(
      '--end',
      'end the test run of --revision, or without it all test runs, with their tasks and logs. An idle one ends by itself',
    )
    .action(test);
}
