import type { Answer } from '@moim/admin-client';
import type { Command } from 'commander';
import { repeated } from '../arguments';
import { confirms, isInteractive } from '../input';
import { CliError, progress, result, table } from '../output';
import { answerOf, connect, openWorkflow } from '../platform/admin-api';
import { customerIn, type CustomerOptions, withCustomerOptions } from '../tasks/customer-options';

interface Options extends CustomerOptions {
  task?: string;
  conversation?: string;
  caller?: string;
  workflow?: string[];
  yes?: boolean;
}

const describe = ({ workflows }: Answer<'previewErasure'>): string =>
  table(
    workflows,
    {
      WORKFLOW: ({ workflow }) => workflow ?? "(other tenants')",
      TASKS: ({ tasks }) => tasks,
      UNFINISHED: ({ unfinished }) => unfinished,
      MESSAGES: ({ messages }) => messages,
      'ARTIFACT UPDATES': ({ artifactUpdates }) => artifactUpdates,
      MEMORIES: ({ memories }) => memories,
      'USER MEMORIES': ({ userMemories }) => userMemories,
      WEBHOOKS: ({ webhooks }) => webhooks,
      FILES: ({ files }) => files,
      'JOURNAL EVENTS': ({ journalEvents }) => journalEvents,
      'LOG LINES': ({ logLines }) => logLines,
    },
    'Nothing of it is stored.',
  );

async function erase({ yes, workflow, task, conversation, caller, ...named }: Options): Promise<void> {
  const selection = { task, conversation, caller, customer: customerIn(named) };
  const api = await connect();
  const idOf = async (reference: string) => (await openWorkflow(reference)).workflow.id;
  const body = { ...selection, workflowIds: workflow && (await Promise.all(workflow.map(idOf))) };
  if (!yes) {
    const preview = await answerOf(api.POST('/api/admin/erasures/preview', { body }));
    if (!isInteractive())
      return result(
        { ...preview, erased: false },
        `${describe(preview)}\nNothing was erased. --yes erases all this.`,
      );
    progress(describe(preview));
    if (!(await confirms('Erase all this for good?'))) throw new CliError('Nothing was erased.');
  }
  const erased = await answerOf(api.POST('/api/admin/erasures', { body }));
  const outcome = erased.finished
    ? 'All this is erased.'
    : 'Part of this is erased, and workers are doing the rest. Effects are undone first, and one that "moim doubts list" shows waits for a person.';
  result({ ...erased, erased: true }, `${describe(erased)}\n${outcome}`);
}

export function addEraseCommand(program: Command): void {
  const command = program
    .command('erase')
    .description(
      'show what is stored of a task, a conversation, a caller or a customer, with its sub-tasks, and erase that',
    )
    .option('--task <ID>', 'one task')
    .option('--conversation <ID>', 'by its contextId or its chatId')
    .option(
      '--caller <NAME>',
      'all tasks of this caller. With --conversation, the caller that the conversation belongs to',
    );
  withCustomerOptions(command, 'all tasks of this customer, or only theirs of a conversation or a caller')
    .option(
      '--workflow <WORKFLOW>',
      'where to look; may be repeated (default: wherever you may erase)',
      repeated,
    )
    .option('--yes', 'erase without asking. Without it and without a terminal, this only shows')
    .action(erase);
}
