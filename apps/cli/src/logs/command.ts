import { setTimeout as sleep } from 'node:timers/promises';
import type { Answer, operations } from '@moim/admin-client';
import type { Command } from 'commander';
import { positiveNumber, wholeNumber } from '../arguments';
import { CliError, result } from '../output';
import { periodIn, type PeriodOptions, withPeriodOptions } from '../period';
import { answerOf, openWorkflow, OutageError, under } from '../platform/admin-api';

const PAGE = 1000;

interface Options extends PeriodOptions {
  follow?: boolean;
  task?: string;
  test?: number;
  lines: number;
}

type Line = Answer<'readLogs'>['lines'][number];
type Query = NonNullable<operations['readLogs']['parameters']['query']>;
type Read = (query: Query) => Promise<Line[]>;

const show = ({ at, level, taskId, text }: Line) => `${at} ${level.padEnd(7)} ${taskId ?? '-'} ${text}`;

async function openLog(reference: string, test: number | undefined): Promise<Read> {
  const { api, workflow } = await openWorkflow(reference);
  const { path } = under(workflow);
  return async (query) => {
    const request =
      test === undefined
        ? api.GET('/api/admin/workflows/{workflowId}/logs', { params: { path, query } })
        : api.GET('/api/admin/workflows/{workflowId}/test-runs/{revision}/logs', {
            params: { path: { ...path, revision: test }, query },
          });
    return (await answerOf(request)).lines;
  };
}

async function readAll(read: Read, filter: Query): Promise<Line[]> {
  const lines: Line[] = [];
  for (;;) {
    const page = await read({ ...filter, after: lines.at(-1)?.id ?? 0, limit: PAGE });
    lines.push(...page);
    if (page.length < PAGE) return lines;
  }
}

async function followFrom(read: Read, filter: Query, after: number): Promise<never> {
  for (;;) {
    const lines = await read({ ...filter, after, limit: PAGE }).catch((error: unknown) => {
      if (error instanceof OutageError) return [];
      throw error;
    });
    for (const line of lines) result(line, show(line));
    after = lines.at(-1)?.id ?? after;
    if (lines.length < PAGE) await sleep(300);
  }
}

async function showLogs(reference: string, options: Options, command: Command): Promise<void> {
  const { follow, task, test, since, until, lines: limit } = options;
  if (follow && until !== undefined) throw new CliError('--follow has no end, so leave out --until.');
  const filter = { taskId: task, ...periodIn(options) };
  const read = await openLog(reference, test);
  // If no line matches yet, each poll would otherwise search the whole log again.
  const [newest] = follow ? await read({ limit: 1 }) : [];
  const wantsAll = since !== undefined && command.getOptionValueSource('lines') === 'default';
  const lines = await (wantsAll ? readAll(read, filter) : read({ ...filter, limit }));
  if (!follow) return result(lines, lines.map(show).join('\n'));
  for (const line of lines) result(line, show(line));
  await followFrom(read, filter, Math.max(lines.at(-1)?.id ?? 0, newest?.id ?? 0));
}

export function addLogsCommand(program: Command): void {
  const logs = program
    .command('logs')
    .description("show what a workflow's steps printed and logged")
    .argument('<WORKFLOW>')
    .option('-f, --follow', 'keep showing new lines; with --json, one value on each line')
    .option(
      '-n, --lines <N>',
      'how many of the latest lines. --since without this shows all',
      wholeNumber(1, PAGE),
      200,
    )
    .option('--task <ID>', "only that task's lines")
    .option('--test <REVISION>', 'the lines of "moim test" with that revision', positiveNumber);
  withPeriodOptions(logs, 'lines logged').action(showLogs);
}
