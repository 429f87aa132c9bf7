import type { Answer } from '@moim/admin-client';
import { type Command, Option } from 'commander';
import { wholeNumber } from '../arguments';
import { confirms, isInteractive } from '../input';
import { CliError, progress, result, table } from '../output';
import { type AdminApi, answerOf, connect } from '../platform/admin-api';
import { barred } from './barred';
import { addWebhookCommands } from './webhook-commands';

type Listed = Answer<'decideApproval'>;
type Verdict = Listed['decisions'][number]['decision'];

const approvalsOf = ({ decisions, count }: Listed) =>
  `${decisions.filter(({ decision }) => decision === 'approve').length} of ${count}`;

const workflowOf = ({ workflow, isTest }: Listed) => (isTest ? `${workflow} (test)` : workflow);

const read = (api: AdminApi, approvalId: string) =>
  answerOf(api.GET('/api/admin/approvals/{approvalId}', { params: { path: { approvalId } } }));

/** Whatever a step has written stands behind a bar, so that it cannot pass for one of the other lines. */
function describe(approval: Answer<'getApproval'>): string {
  const { title, details, by, outcome, decisions } = approval;
  const columns = [process.stdout.columns, process.stderr.columns].find(Boolean) ?? 80;
  return [
    ...(approval.isTest ? ['This request comes from a test run.'] : []),
    `Workflow:  ${approval.workflow}`,
    `Task:      ${approval.taskId}`,
    `Deciders:  ${by}`,
    `Requested: ${approval.requestedAt}`,
    `Expires:   ${approval.expiresAt}`,
    `State:     ${outcome}, with ${approvalsOf(approval)} approvals`,
    ...decisions.flatMap(({ member, decision, at, comment }) => [
      `           ${member} has ${decision}d at ${at}`,
      ...(comment ? barred(comment, columns) : []),
    ]),
    `Digest:    ${approval.digest}`,
    '',
    ...[title, ...(details ? ['', ...details.split('\n')] : [])].flatMap((line) => barred(line, columns)),
  ].join('\n');
}

/** Resolves to the digest of what the member has seen and confirmed. */
async function confirmShown(api: AdminApi, id: string, decision: Verdict): Promise<string> {
  if (!isInteractive())
    throw new CliError(
      `A decision holds for what you have seen. Give --digest, from "moim approvals show ${id}".`,
    );
  const approval = await read(api, id);
  progress(`${describe(approval)}\n`);
  // With an obstacle there is nothing to confirm, and the server says why.
  if (!approval.obstacle && !(await confirms(decision === 'approve' ? 'Approve this?' : 'Refuse this?')))
    throw new CliError('Nothing was decided.');
  return approval.digest;
}

async function decide(id: string, decision: Verdict, options: { digest?: string; comment?: string }) {
  const api = await connect();
  const digest = options.digest ?? (await confirmShown(api, id, decision));
  const decided = await answerOf(
    api.POST('/api/admin/approvals/{approvalId}/decisions', {
      params: { path: { approvalId: id } },
      body: { decision, digest, comment: options.comment },
    }),
  );
  const outlook =
    decided.outcome === 'open'
      ? `The request has ${approvalsOf(decided)} approvals, and waits for more.`
      : `The request is ${decided.outcome}, and its run goes on.`;
  result(decided, outlook);
}

export function addApprovalCommands(program: Command): void {
  const approvals = program.command('approvals').description('decide what durable runs ask you to approve');

  approvals
    .command('list')
    .description('list the open requests that name you or a group of yours, oldest first')
    .option('--closed', 'those that are over instead, newest first')
    .addOption(new Option('--limit <N>', 'how many').argParser(wholeNumber(1, 1000)).default(100))
    .action(async ({ closed, limit }: { closed?: boolean; limit: number }) => {
      const query = { state: closed ? 'closed' : 'open', limit } as const;
      const found = await answerOf((await connect()).GET('/api/admin/approvals', { params: { query } }));
      const shown = table(
        found.approvals,
        {
          ID: ({ id }) => id,
          WORKFLOW: workflowOf,
          APPROVALS: approvalsOf,
          ...(closed ? { OUTCOME: ({ outcome }) => outcome } : { EXPIRES: ({ expiresAt }) => expiresAt }),
          TITLE: ({ title }) => title,
        },
        closed ? 'No request of yours is over.' : 'Nothing waits for your approval.',
      );
      result(found.approvals, shown);
    });

  approvals
    .command('show')
    .description('show a request with its details and its digest. The audit log records that')
    .argument('<ID>', 'from "moim approvals list"')
    .action(async (id: string) => {
      const approval = await read(await connect(), id);
      result(approval, describe(approval));
    });

  const verdicts = [
    ['approve', 'approve a request. Its run goes on once enough people have'],
    ['refuse', 'refuse a request. One refusal is enough'],
  ] as const;
  for (const [decision, description] of verdicts)
    approvals
      .command(decision)
      .description(description)
      .argument('<ID>', 'from "moim approvals list"')
      .option(
        '--digest <DIGEST>',
        'from "moim approvals show". Without it, a terminal shows the request and asks',
      )
      .option('--comment <TEXT>', 'for the steps and the other deciders')
      .action((id: string, options: { digest?: string; comment?: string }) => decide(id, decision, options));

  addWebhookCommands(approvals);
}
